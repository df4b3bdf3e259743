export * from "./qifu-reader.js";
export { default } from "./qifu-reader.js";
