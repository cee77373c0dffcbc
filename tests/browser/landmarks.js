/* Points by which a drawing is compared with a simulation: [x, y, radius] in the stage's pixels.
 * A vertex has no radius, and a circle or a capsule's end is its centre with one. */

/* Runs in the page. It reads only what the browser draws: path data and transforms. */
export function drawnLandmarks() {
  const isShown = (element) =>
    !element || (getComputedStyle(element).display !== "none" && isShown(element.parentElement));
  const stage = [...document.querySelectorAll(".mp-stage")].find(isShown);
  const toStage = DOMMatrix.fromMatrix(stage.getCTM()).inverse();
  const landmarks = [];
  for (const path of [...stage.querySelectorAll("path")].filter(isShown)) {
    const matrix = toStage.multiply(path.getCTM());
    const add = (x, y, radius) => {
      const point = matrix.transformPoint({ x, y });
      landmarks.push([point.x, point.y, radius]);
    };
    let [x, y] = [0, 0];
    for (const [, command, text] of (path.getAttribute("d") ?? "").matchAll(
      /([MLA])([-\d.e ]*)/gi,
    )) {
      const numbers = text.match(/-?(\d+\.?\d*|\.\d+)(e-?\d+)?/g).map(Number);
      const isArc = /a/i.test(command);
      for (let index = isArc ? 5 : 0; index < numbers.length; index += 2) {
        const [lastX, lastY] = [x, y];
        const relative = command === command.toLowerCase();
        x = numbers[index] + (relative ? x : 0);
        y = numbers[index + 1] + (relative ? y : 0);
        add(x, y, 0);
        if (isArc) add((x + lastX) / 2, (y + lastY) / 2, Math.hypot(x - lastX, y - lastY) / 2);
      }
    }
  }
  return landmarks;
}

/* `rims` adds the point of each circle that shows its spin. */
export function simulatedLandmarks(snapshots, frame, { origin, scale }, { rims }) {
  const introduced = snapshots.flatMap(({ bodies }) => bodies.filter(({ shapes }) => shapes));
  const shapesOf = new Map(introduced.map(({ name, shapes }) => [name, shapes]));
  return snapshots[frame].bodies.flatMap(({ name, x, y, angle_rad: angle }) => {
    const place = ([localX, localY], radius) => [
      (x + localX * Math.cos(angle) - localY * Math.sin(angle) - origin[0]) * scale,
      (origin[1] - y - localX * Math.sin(angle) - localY * Math.cos(angle)) * scale,
      radius * scale,
    ];
    return shapesOf.get(name).flatMap(({ kind, points, radius }) => {
      const rim =
        rims && kind === "circle" ? [place([points[0][0] + radius, points[0][1]], 0)] : [];
      return [...points.map((point) => place(point, radius)), ...rim];
    });
  });
}

/* How far the worst of `wanted` is from the nearest that is drawn. */
export function worstError(wanted, drawn) {
  let worst = 0;
  for (const [x, y, radius] of wanted) {
    let nearest = Infinity;
    for (const other of drawn) {
      if (Math.abs(other[0] - x) > nearest) continue;
      nearest = Math.min(
        nearest,
        Math.hypot(other[0] - x, other[1] - y) + Math.abs(other[2] - radius),
      );
    }
    worst = Math.max(worst, nearest);
  }
  return worst;
}
