/** The WebAssembly module, gzipped, in base64. prepare.js writes module.js. */
declare const packed: string;
export default packed;
