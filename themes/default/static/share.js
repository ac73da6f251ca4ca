// The button that shares a picture of the page. What draws it is loaded at the first tap.
"use strict";
(() => {
  const box = document.querySelector("[data-share]");
  const here = document.currentScript.src;
  const load = (path) =>
    new Promise((onload, onerror) => {
      const script = document.createElement("script");
      document.head.append(Object.assign(script, { src: new URL(path, here), onload, onerror }));
    });
  box.querySelector("button").addEventListener("click", async () => {
    if (!(window.PICTURE_LAYOUT && window.sharePicture)) {
      await Promise.all([load("../picture-parts.js"), load("share-picture.js")]);
    }
    window.sharePicture();
  });
  box.hidden = false;
})();
