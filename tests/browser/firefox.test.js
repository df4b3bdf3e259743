import { testJourney } from "./journey.js";

await testJourney("firefox");
