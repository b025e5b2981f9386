/** A scene file of lakes and rocks, which four squads of different swim classes cross. `side` is a multiple of 1,024. */
export function landscape(title: string, side: number, units: number): string {
  const terrain = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => {
      const wave = Math.sin(x / 23 + Math.sin(y / 31)) * Math.sin(y / 19 + Math.sin(x / 41));
      return wave > 0.55 ? "~" : wave < -0.88 ? "#" : ".";
    }).join(""),
  );
  const scale = side / 1024;
  const squads = [0, 10, 30, 20].map((swim, id) => ({
    id,
    at: { x: 80 * scale, y: (140 + id * 240) * scale },
    size: units / 4,
    speeds: { walk: 26, swim },
  }));
  const goals = [200, 512, 800].map((y) => ({ at: { x: 1000 * scale, y: y * scale } }));
  return JSON.stringify({
    format: "wayfield",
    version: 1,
    title,
    goals,
    squads,
    map: { width: side, height: side, terrain },
  });
}
