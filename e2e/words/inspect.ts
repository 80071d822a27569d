/**
 * Runs in the page. Lists the text that is cut off, spills out of its control or lies on other text, and gives all the
 * text that is shown or is read out.
 */
export function inspect(): { faults: string[]; texts: string[] } {
  /** Pixels of rounding. */
  const SLACK = 1.5;
  /** The focus scrolls these, so a pad reaches all that is in them. */
  const SCROLLS = '.panel .body, nav, [role="radiogroup"]';
  const BOXES = 'button, .row, .cap, .panel, .score, .notice, .hud > *';
  const scope = document.querySelector('.drop-zone, [role="alertdialog"]') ?? document.getElementById('interface');
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const faults = new Set<string>();
  const texts: string[] = [];
  const placed = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.textContent.trim();
    const parent = node.parentElement;
    if (!text || !parent.checkVisibility() || parent.closest('.names')) continue;
    if (!parent.closest('[translate="no"], bdi, .cause, .place')) texts.push(text);
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const line of range.getClientRects()) {
      // A line's box has room above and below the letters.
      let [top, bottom] = [line.top + line.height / 6, line.bottom - line.height / 6];
      let isScrolled = false;
      for (let box = parent; box; box = box.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(box);
        if (overflowX === 'visible' && overflowY === 'visible' && !box.matches(BOXES)) continue;
        const edge = box.getBoundingClientRect();
        if (box.matches(SCROLLS)) {
          [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
          isScrolled = top >= bottom;
          if (edge.height < 3 * line.height && box.scrollHeight > box.clientHeight) faults.add('A list has no room');
        } else if (overflowY === 'auto' && box.scrollHeight > box.clientHeight + SLACK) {
          faults.add(`.${box.className} needs scrolling, which a pad cannot do`);
        }
        const sideways = Math.max(edge.left - line.left, line.right - edge.right);
        const upright = isScrolled ? 0 : Math.max(edge.top - top, bottom - edge.bottom);
        if (Math.max(sideways, upright) > SLACK) faults.add(`"${text}" leaves ${box.localName}.${box.className}`);
      }
      if (!isScrolled) placed.push({ node, text, top, bottom, left: line.left, right: line.right });
    }
  }
  for (const [index, a] of placed.entries()) {
    for (const b of placed.slice(index + 1)) {
      if (a.node !== b.node && overlap(a, b)) faults.add(`"${a.text}" lies on "${b.text}"`);
    }
  }
  const plates = [...scope.querySelectorAll('.hud > :not(.dot, .countdown), .race-board, .tool-marks')];
  for (const [index, plate] of plates.entries()) {
    for (const other of plates.slice(index + 1)) {
      const [a, b] = [plate.getBoundingClientRect(), other.getBoundingClientRect()];
      if (overlap(a, b)) faults.add(`.${plate.className} lies on .${other.className}`);
    }
  }
  for (const named of scope.querySelectorAll('[aria-label]')) texts.push(named.ariaLabel);
  return { faults: [...faults], texts };
}
