/** For tests and fuzzers: a Globulation 2 map of two teams, with a lake, a forest and a wheat field. */
export function colonyFile(side = 32): Buffer {
  const name = "Two shores";
  const section = 64;
  const cells = section + 12 + side * side;
  const file = Buffer.alloc(cells + side * side * 33);
  file.writeUInt32BE(name.length, 0);
  file.write(name, 4);
  file.writeInt32BE(81, 8 + name.length);
  file.writeInt32BE(2, 12 + name.length);
  file.writeUInt32BE(section, 16 + name.length);
  file.write("GaTeMapB", section - 4);
  for (const offset of [4, 8]) file.writeInt32BE(Math.log2(side), section + offset);

  for (let cell = 0; cell < side * side; cell++) {
    const [x, y] = [(cell % side) * (32 / side), Math.floor(cell / side) * (32 / side)];
    const at = cells + cell * 33;
    const within = (left: number, top: number, width: number, height: number): boolean =>
      x >= left && y >= top && x < left + width && y < top + height;
    file.writeUInt16BE(within(13, 4, 6, 22) ? 256 : 0, at + 4);
    file.writeUInt16BE(within(3, 14, 4, 4) ? 0 : within(24, 14, 4, 4) ? 1024 : 65_535, at + 6);
    file.writeUInt8(within(3, 2, 8, 6) ? 0 : within(21, 23, 8, 6) ? 1 : 255, at + 8);
    file.writeUInt8(3, at + 10);
    file.writeUInt16BE(65_535, at + 12);
  }
  return file;
}
