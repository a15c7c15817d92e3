/** A tile is a board between two lines of names. Its height over its width, as in wall.css. */
const TILE_SHAPE = 1.24;

/** The number of columns that makes `count` tiles largest, and their width then. */
export function tiling(count: number, width: number, height: number): { columns: number; size: number } {
  let best = { columns: 1, size: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const size = Math.floor(Math.min(width / columns, height / Math.ceil(count / columns) / TILE_SHAPE));
    if (size > best.size) best = { columns, size };
  }
  return best;
}
