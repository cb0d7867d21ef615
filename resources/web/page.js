// Shows the frames that gdviz drew. Nothing is computed here but which frame to show.
const element = (id) => document.getElementById(id);
const SVG = "http://www.w3.org/2000/svg";
const SWIPE = 50; // pixels

function unpacked(holder) {
  const bytes = Uint8Array.from(atob(holder.textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

const { pages, parts } = await unpacked(element("recording")).json();
for (const holder of document.querySelectorAll("[data-font]")) {
  const { font, weight } = holder.dataset;
  document.fonts.add(await new FontFace(font, await unpacked(holder).arrayBuffer(), { weight }).load());
}

const at = { page: -1, beat: 0, take: 0, frame: 0 };
let playing = null; // the timer, and the frame that it stops at
const page = () => pages[at.page];
const beat = () => page().beats[at.beat];
const take = () => beat().takes[at.take];

// Showing

function fill(target, part) {
  if (target.dataset.part !== String(part)) {
    target.dataset.part = part;
    target.innerHTML = parts[part];
  }
}

function made(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function showFrame(index) {
  at.frame = index;
  const frame = take().frames[index];
  for (const name of ["heading", "caption", "points"]) fill(element(name), frame[name]);
  frame.layers.forEach((layers, panel) => {
    layers.forEach((part, layer) => fill(element("plots").children[panel].children[layer], part));
  });
  element("finding").textContent = frame.finding;
  element("readout").replaceChildren(...frame.readout.map((text) => made("span", text)));
  element("scrubber").value = index;
  element("scrubber").ariaValueText = element("step").textContent = frame.label;
}

function showPage() {
  const { layout, sizes, picture, pictureWords, hasPoints } = page();
  element("page").className = layout;
  element("plots").hidden = !sizes.length;
  const columns = sizes.slice(0, sizes.some(([width]) => width > 1.3 * sizes[0][0]) ? 1 : 2);
  element("plots").style.setProperty("--columns", columns.map(([width]) => `minmax(0, ${width}fr)`).join(" "));
  element("plots").innerHTML = sizes.map((size) => `<svg viewBox="0 0 ${size.join(" ")}"><g></g><g></g></svg>`).join("");
  element("body").hidden = !(picture || hasPoints);
  element("picture").hidden = !picture;
  if (picture) Object.assign(element("picture"), { src: picture, alt: pictureWords });
  element("contents").selectedIndex = at.page;
  scrollTo(0, 0);
}

function showControls() {
  const takes = beat().takes.map((each, index) => ({ ...each, index }));
  const distinct = takes.filter(({ name, index }) => !index || index === at.take || name !== takes[0].name);
  const buttons = distinct.sort((one, other) => one.alpha - other.alpha).map(({ name, index }) => {
    const button = made("button", name);
    button.ariaPressed = index === at.take;
    button.onclick = () => choose(index);
    return button;
  });
  element("alphas").replaceChildren(...(takes.length > 1 ? buttons : []));
  element("run").style.visibility = take().frames.length > 1 ? "visible" : "hidden";
  element("scrubber").max = take().frames.length - 1;
  element("plots").classList.toggle("asks", beat().asks);
  element("back").disabled = !at.page && !at.beat;
  element("on").disabled = !playing && at.page === pages.length - 1 && at.beat === page().beats.length - 1;
  element("play").textContent = element("play").dataset[playing ? "pause" : "play"];
}

// Moving

function pause() {
  clearTimeout(playing?.timer);
  playing = null;
  showControls();
}

function play(from, to) {
  clearTimeout(playing?.timer);
  showFrame(from);
  if (from >= to) return pause();
  const { frames } = take();
  const seconds = Math.min(frames[from + 1].time - frames[from].time, 0.5);
  const wasPlaying = playing;
  playing = { to, timer: setTimeout(play, 1000 * seconds, from + 1, to) };
  if (!wasPlaying) showControls();
}

function togglePlay() {
  const last = take().frames.length - 1;
  if (playing) pause();
  else play(at.frame < last ? at.frame : 0, last);
}

function scrub(index) {
  pause();
  showFrame(Math.max(0, Math.min(index, take().frames.length - 1)));
}

function goTo(pageIndex, beatIndex) {
  const isNewPage = pageIndex !== at.page;
  Object.assign(at, { page: pageIndex, beat: beatIndex, take: isNewPage ? 0 : at.take });
  if (isNewPage) showPage();
  element("guess")?.remove();
  history.replaceState(null, "", `#${pageIndex + 1}.${beatIndex + 1}`);
  scrub(take().own);
}

function advance() {
  if (playing) return scrub(playing.to);
  if (at.beat + 1 === page().beats.length) return at.page + 1 < pages.length && goTo(at.page + 1, 0);
  const { step } = take().frames[at.frame];
  goTo(at.page, at.beat + 1);
  const from = beat().restarts ? 0 : take().frames.findIndex((frame) => frame.step >= step);
  if (beat().plays && from >= 0 && from < take().own) play(from, take().own);
}

function retreat() {
  if (at.beat) goTo(at.page, at.beat - 1);
  else if (at.page) goTo(at.page - 1, pages[at.page - 1].beats.length - 1);
}

function choose(index) {
  at.take = index;
  goTo(at.page, at.beat);
  if (beat().plays) play(0, take().own);
}

function guess(event) {
  const plot = event.target.closest("#plots > svg");
  if (!plot || !beat().asks) return;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(plot.getScreenCTM().inverse());
  const cross = document.createElementNS(SVG, "path");
  cross.id = "guess";
  cross.setAttribute("d", `M${x - 9},${y - 9} l18,18 m0,-18 l-18,18`);
  if (at.beat + 1 < page().beats.length) advance();
  element("guess")?.remove();
  plot.append(cross);
}

function followAddress() {
  const [pageNumber, beatNumber] = location.hash.slice(1).split(".").map(Number);
  const index = pages[pageNumber - 1] ? pageNumber - 1 : 0;
  goTo(index, pages[index].beats[beatNumber - 1] ? beatNumber - 1 : 0);
}

// Keys, fingers and the pointer

const KEYS = [
  [advance, "ArrowRight", "ArrowDown", "PageDown", " ", "Enter"],
  [retreat, "ArrowLeft", "ArrowUp", "PageUp"],
  [() => goTo(0, 0), "Home"],
  [() => goTo(pages.length - 1, 0), "End"],
  [() => scrub(at.frame + 1), "]"],
  [() => scrub(at.frame - 1), "["],
  [togglePlay, "s", "S"],
];

addEventListener("keydown", (event) => {
  const focused = event.target;
  const isItsOwnKey = focused.matches("button") ? [" ", "Enter"].includes(event.key) : focused.matches("input, select");
  const [action] = KEYS.find((keys) => keys.includes(event.key)) ?? [];
  if (action && !isItsOwnKey && !(event.ctrlKey || event.metaKey || event.altKey)) {
    event.preventDefault();
    action();
  }
});

let touched = null;
addEventListener("touchstart", ({ touches, target }) => {
  const isZoomed = visualViewport.scale > 1.05; // then a finger pans
  document.documentElement.style.touchAction = isZoomed ? "auto" : "";
  touched = touches.length === 1 && !isZoomed && !target.closest("nav") ? touches[0] : null;
});
addEventListener("touchend", ({ changedTouches: [end] }) => {
  const across = touched ? end.clientX - touched.clientX : 0;
  if (Math.abs(across) > SWIPE && Math.abs(across) > 2 * Math.abs(end.clientY - touched.clientY)) {
    (across < 0 ? advance : retreat)();
  }
});

// After a click the keys must go on turning pages.
element("page").addEventListener("click", (event) => event.detail && event.target.closest("nav *")?.blur());
element("back").onclick = retreat;
element("on").onclick = advance;
element("play").onclick = togglePlay;
element("plots").onclick = guess;
element("scrubber").oninput = (event) => scrub(Number(event.target.value));
element("contents").onchange = ({ target }) => {
  goTo(target.selectedIndex, 0);
  target.blur();
};
addEventListener("hashchange", followAddress);

element("contents").replaceChildren(
  ...[...element("transcript").querySelectorAll("h2")].map((heading, index) =>
    made("option", `${index + 1} / ${pages.length}\u2003\u2003\u2003\u2003${heading.textContent}`),
  ),
);
element("transcript").remove();
element("page").hidden = false;
followAddress();
