// Searches as a student does them by hand, with lists and whole numbers. It shares nothing with the engine.

/** `edges` are [from, to, cost], one way each. Returns each node's cheapest cost to `goal`, by Bellman and Ford. */
export function trueCosts(names, edges, goal) {
  const costs = Object.fromEntries(names.map((name) => [name, name === goal ? 0 : Infinity]));
  for (const _ of names) for (const [from, to, cost] of edges) costs[from] = Math.min(costs[from], cost + costs[to]);
  return costs;
}

const neighboursOf = (edges, node) => edges.filter(([from]) => from === node).sort((a, b) => (a[1] < b[1] ? -1 : 1));

function depthFirst(edges, node, goal, order) {
  order.push(node);
  return (
    node === goal ||
    neighboursOf(edges, node).some(([, next]) => !order.includes(next) && depthFirst(edges, next, goal, order))
  );
}

/** The order of expansion. */
export function solve({ edges, h, start, goal, algorithm, reopen }) {
  const order = [];
  if (algorithm === "dfs") {
    depthFirst(edges, start, goal, order);
    return order;
  }
  const g = { [start]: 0 };
  const estimate = (node) => (algorithm === "dijkstra" ? 0 : h[node]);
  const f = (node) =>
    algorithm === "greedy" ? h[node] : g[node] + (algorithm === "weighted" ? 2 : 1) * estimate(node);
  const open = [start];
  while (open.length > 0) {
    if (algorithm !== "bfs") open.sort((a, b) => f(a) - f(b) || estimate(a) - estimate(b) || (a < b ? -1 : 1));
    const node = open.shift();
    order.push(node);
    if (node === goal) break;
    for (const [, next, cost] of neighboursOf(edges, node)) {
      const improves = algorithm !== "bfs" && g[node] + cost < g[next] && (reopen || open.includes(next));
      if (next in g && !improves) continue;
      g[next] = g[node] + cost;
      if (!open.includes(next)) open.push(next);
    }
  }
  return order;
}
