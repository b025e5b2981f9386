// DetourCrowd, from the npm package recast-navigation, with its default flags and parameters.
import { Crowd, init } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import type { Point } from "../src/api/types.ts";
import { check } from "./measure.ts";

export interface CrowdScene {
  width: number;
  height: number;
  /** Row by row: 1 is a wall. */
  walls: Uint8Array;
  goals: Point[];
  /** Each agent's position, and the index of its goal. */
  agents: (Point & { goal: number })[];
  radius: number;
  speed: number;
}

export interface MovingCrowd {
  step(seconds: number): void;
  positions(): Point[];
  dispose(): void;
}

/** Recast's voxels, in cells. */
const VOXEL = 0.2;

/** Two triangles for each open cell, with y up. */
function floorOf({ width, walls }: CrowdScene): [corners: number[], triangles: number[]] {
  const [corners, triangles]: [number[], number[]] = [[], []];
  for (const [cell, wall] of walls.entries()) {
    if (wall) continue;
    const [x, z, first] = [cell % width, Math.floor(cell / width), corners.length / 3];
    corners.push(x, 0, z, x, 0, z + 1, x + 1, 0, z + 1, x + 1, 0, z);
    triangles.push(first, first + 1, first + 2, first, first + 2, first + 3);
  }
  return [corners, triangles];
}

export async function detourCrowd(scene: CrowdScene): Promise<MovingCrowd> {
  await init();
  const { goals, radius, speed } = scene;
  // With no limit on an edge's length, the mesh has the fewest polygons, and Detour's searches are shortest.
  const settings = { cs: VOXEL, walkableRadius: Math.round(radius / VOXEL), maxEdgeLen: 0 };
  const { navMesh } = generateSoloNavMesh(...floorOf(scene), settings);
  if (!navMesh) throw new Error("Recast made no navigation mesh.");
  const crowd = new Crowd(navMesh, { maxAgents: scene.agents.length, maxAgentRadius: radius });
  const agents = scene.agents.map(({ x, y, goal }) => {
    const agent = crowd.addAgent({ x, y: 0, z: y }, { radius, maxSpeed: speed });
    const to = goals[goal] as Point;
    check(agent.requestMoveTarget({ x: to.x + 0.5, y: 0, z: to.y + 0.5 }), "a goal that Detour did not take");
    return agent;
  });
  return {
    step: (seconds) => crowd.update(seconds),
    positions: () => agents.map((agent) => agent.position()).map(({ x, z }) => ({ x, y: z })),
    dispose() {
      crowd.destroy();
      navMesh.destroy();
    },
  };
}
