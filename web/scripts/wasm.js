// The build puts TeaVM's runtime before this in one function, which a worker calls with the engine in base64.
/** @param {string} base64 gzipped first, since base64 would hide its repetitions from a host's own gzip */
(async function (base64) {
  const bytes = new Response(Uint8Array.fromBase64(base64)).body.pipeThrough(new DecompressionStream("gzip"));
  return (await TeaVM.wasmGC.load(await new Response(bytes).arrayBuffer())).exports;
})
