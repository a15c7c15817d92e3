// The files that lie beside the worker's script.

export async function fetchFile(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} is not there: ${response.status}`);
  return response;
}

export const fetchBytes = async (address: string) => (await fetchFile(address)).arrayBuffer();
