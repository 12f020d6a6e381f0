// Runs before the page's own scripts. It uses only standard browser features, so it fits any map.
(() => {
  const LONGEST_TIMER_MS = 3000;
  const pending = new Set();
  const nextFrame = window.requestAnimationFrame.bind(window);

  // Notes work that the page has put off, which may yet draw something.
  function track(kind, start, stop, repeats) {
    const [schedule, cancel] = [window[start], window[stop]];
    window[start] = (work, delay, ...rest) => {
      if (typeof work !== "function" || delay > LONGEST_TIMER_MS) return schedule(work, delay, ...rest);
      const id = schedule((...given) => {
        if (!repeats) pending.delete(kind + id);
        work(...given);
      }, delay, ...rest);
      pending.add(kind + id);
      return id;
    };
    window[stop] = (id) => { pending.delete(kind + id); cancel(id); };
  }
  track("timer", "setTimeout", "clearTimeout", false);
  track("timer", "setInterval", "clearInterval", true);
  track("frame", "requestAnimationFrame", "cancelAnimationFrame", false);

  // The map is a picture that fills the clip, or a grid of equal tiles. The rest is in the way.
  function clear(clip, selectors) {
    const hide = (element) => element.style.setProperty("opacity", "0", "important");
    selectors.forEach((selector) => document.querySelectorAll(selector).forEach(hide));
    const over = [...document.querySelectorAll("body *")]
      .map((element) => ({ element, box: element.getBoundingClientRect() }))
      .filter(({ box }) => box.right > clip.x && box.left < clip.x + clip.width
        && box.bottom > clip.y && box.top < clip.y + clip.height);
    const pictures = over.filter(({ element, box }) => box.width >= 64
      && (element.matches("img, canvas, image, iframe")
        || getComputedStyle(element).backgroundImage.includes("url(")));
    const fills = ({ box }) => box.width >= clip.width && box.height >= clip.height;
    const alike = (a, b) => Math.abs(a.width - b.width) + Math.abs(a.height - b.height) < 3;
    const isTile = ({ box }) => pictures.filter((other) => alike(box, other.box)).length >= 4;
    let map = pictures.filter((picture) => fills(picture) || isTile(picture));
    const unframed = map.filter(({ element }) => !element.matches("iframe"));
    if (unframed.length) map = unframed;
    for (const { element } of over) {
      const inTheWay = map.length
        ? !map.some((part) => element.contains(part.element))
        : element.matches("dialog, [role=dialog], [role=alertdialog]");
      if (inTheWay) hide(element);
      if (inTheWay && element.matches("dialog[open]")) element.close();
    }
    return map.map(({ element }) => element);
  }

  // Clears the clip, lets a frame be drawn, and says whether the map is "busy", "broken" or "done".
  window.cartobenchState = async (clip, selectors) => {
    await Promise.allSettled([...document.images].filter((i) => i.complete).map((i) => i.decode()));
    await new Promise(nextFrame);
    const map = clear(clip, selectors);
    if (map.some((part) => part.currentSrc && part.complete && !part.naturalWidth)) return "broken";
    const moving = document.getAnimations().some((animation) => animation.playState === "running");
    return pending.size || moving || document.fonts.status === "loading" ? "busy" : "done";
  };
})();
