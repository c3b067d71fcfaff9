let reportDamage: () => void;
/** It rejects if a file cannot be unpacked. The file's own reader might only hang. */
export const damage = new Promise<never>((_, reject) => {
  reportDamage = () => reject("damaged");
});

/** A file that web/bundle.js has gzipped and written in base64. */
export function unpacked(base64: string): Response {
  const { readable, writable } = new TransformStream();
  const unpack = async () => {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let k = 0; k < bytes.length; k++) bytes[k] = binary.charCodeAt(k);
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    await stream?.pipeTo(writable, { preventAbort: true });
  };
  unpack().catch(reportDamage);
  return new Response(readable, { headers: { "Content-Type": "application/wasm" } });
}

/** Runs the script among a language's packed files, with a `fetch` that gives it the others. */
export async function loadPacked<Exports>(files: Record<string, string>): Promise<Exports> {
  const fetch = async (address: URL) => unpacked(files[String(address).replace(/.*\//, "")]);
  Object.assign(globalThis, { fetch });
  return (0, eval)(`${await unpacked(files["script.js"]).text()};script.default`);
}
