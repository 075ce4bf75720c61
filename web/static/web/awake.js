// Keeps the screen from sleeping while the page is in view.
//
// Browsers offer the wake lock only over HTTPS, and a game night is served over plain HTTP. There
// the page plays a live video of a canvas instead. Chromium and Firefox stay awake for a live video
// even if it is muted, since it may be a video call. Safari stays awake only for a video with
// sound, and allows sound only after a tap. So there a button adds a silent sound track.

import { make } from "./dom.js";

const FRAME_MS = 1000;
const IS_SAFARI = "webkitSetPresentationMode" in HTMLVideoElement.prototype;

const video = make("video", {
  className: "awake-video",
  ariaHidden: "true",
  tabIndex: -1,
  muted: true,
  playsInline: true,
});
const button = make("button", { type: "button", className: "awake-button" }, "Keep the screen on");
/** @type {MediaStream | null} */
let stream = null;

function canvasStream() {
  const canvas = make("canvas", { width: 16, height: 16 });
  const context = canvas.getContext("2d");
  // The stream gets a frame only when the canvas is drawn on.
  setInterval(() => context?.fillRect(0, 0, canvas.width, canvas.height), FRAME_MS);
  return canvas.captureStream();
}

function silentTrack() {
  // So that it does not stop any music that is playing.
  if (navigator.audioSession) navigator.audioSession.type = "ambient";
  const audio = new AudioContext();
  const silence = new ConstantSourceNode(audio, { offset: 0 });
  const output = audio.createMediaStreamDestination();
  silence.connect(output);
  silence.start();
  return output.stream.getAudioTracks()[0];
}

async function playVideo() {
  if (!stream) {
    stream = canvasStream();
    video.srcObject = stream;
    document.body.append(video);
  }
  if (IS_SAFARI && video.muted) {
    document.body.append(button);
    return;
  }
  try {
    await video.play();
  } catch {
    // The browser is set to play nothing before a tap.
    document.body.append(button);
  }
}

function onButtonTap() {
  button.remove();
  if (IS_SAFARI && video.muted) {
    stream?.addTrack(silentTrack());
    video.muted = false;
  }
  playVideo();
}

async function holdScreen() {
  if (document.hidden) return;
  try {
    await navigator.wakeLock.request("screen");
  } catch {
    // The wake lock is missing, or was refused.
    await playVideo();
  }
}

export function keepScreenAwake() {
  button.addEventListener("click", onButtonTap);
  // A browser lets go of the lock, and may pause the video, whenever the page is hidden.
  document.addEventListener("visibilitychange", holdScreen);
  holdScreen();
}
