// For each level of the longest way, twenty walls that reach its par. Simulated annealing found them.
export const SOLUTIONS = [
  "8,0 8,1 14,1 9,2 15,2 16,2 9,3 4,4 4,6 3,7 11,7 10,8 14,10 2,11 12,11 3,12 11,12 4,13 2,14 3,15",
  "10,2 1,7 2,8 5,8 11,8 0,9 1,9 4,9 12,9 3,10 10,10 13,10 11,11 16,11 5,12 6,13 4,14 7,14 5,15 13,15",
  "13,0 10,3 9,4 9,5 6,8 3,9 5,9 2,10 4,10 4,12 13,12 14,12 2,13 11,13 1,14 4,14 8,14 10,14 1,15 9,15",
].map((walls) => [...walls.matchAll(/(\d+),(\d+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) })));
