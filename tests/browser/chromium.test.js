import { testJourney } from "./journey.js";

await testJourney("chromium");
