// The build puts TeaVM's runtime before this in one function, which a worker calls with the engine in base64.
/** @param {string} base64 */
(async function (base64) {
  return (await TeaVM.wasmGC.load(Uint8Array.fromBase64(base64))).exports;
})
