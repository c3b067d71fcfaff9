/**
 * A worker from a `data:` address has no origin, and so none of the page's storage. It inherits the
 * page's Content-Security-Policy, which keeps it off the network.
 */
export function workerFor(script: string): Worker {
  const worker = new Worker("data:text/javascript,onmessage=e=>(0,eval)(e.data)", {
    type: "module",
  });
  worker.postMessage(script);
  return worker;
}
