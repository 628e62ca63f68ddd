// Shows the laptop's pictures, one after another. It is ES5 and no module, so that an old TV runs it.

(function () {
  'use strict';

  // The laptop gives a sign of life every 15 seconds.
  var patienceMilliseconds = 20000;
  var retryMilliseconds = 1000;

  var wall = /** @type {HTMLElement} */ (document.getElementById('wall'));
  var notice = /** @type {HTMLElement} */ (document.getElementById('notice'));
  var address = location.pathname.replace(/\/$/, '');

  /**
   * Over the one before, which stays, so that nothing flickers while this one is decoded.
   * @param {HTMLImageElement} picture
   */
  function hang(picture) {
    picture.alt = '';
    wall.appendChild(picture);
    if (wall.childNodes.length > 2) wall.removeChild(wall.childNodes[0]);
  }

  /**
   * The laptop answers when it has a picture that this screen has not been sent.
   * @param {string} screen
   * @param {number} count Keeps the browser from answering out of its cache.
   */
  function askForPicture(screen, count) {
    var picture = new Image();
    var timer = setTimeout(fail, patienceMilliseconds);

    function fail() {
      clearTimeout(timer);
      picture.onload = picture.onerror = null;
      picture.src = '';
      setTimeout(reconnect, retryMilliseconds);
    }

    picture.onerror = fail;
    picture.onload = function () {
      clearTimeout(timer);
      askForPicture(screen, count + 1);
      var isSignOfLife = picture.width === 1;
      if (!isSignOfLife) hang(picture);
      notice.style.display = 'none';
    };
    picture.src = address + '.jpg?screen=' + screen + '&n=' + count;
  }

  /** Under a new name, since the last picture may have been lost on the way. */
  function start() {
    askForPicture(Math.random().toString(36).slice(2) + new Date().getTime().toString(36), 0);
  }

  /** An image does not say why it failed. Trying on with an old room code would lock this screen out. */
  function reconnect() {
    var request = new XMLHttpRequest();
    request.onreadystatechange = function () {
      if (request.readyState !== 4) return;
      if (request.status === 200) {
        start();
        return;
      }
      notice.style.display = 'block';
      if (request.status === 403) notice.textContent = request.responseText;
      else setTimeout(reconnect, retryMilliseconds);
    };
    request.open('GET', address);
    request.timeout = 5000;
    request.send();
  }

  wall.onclick = function () {
    var page = /** @type {HTMLElement & {webkitRequestFullscreen?: () => void}} */ (document.documentElement);
    if (page.requestFullscreen) page.requestFullscreen();
    else if (page.webkitRequestFullscreen) page.webkitRequestFullscreen();
  };

  // Any sooner, and a picture that is waited for would keep the page loading.
  window.onload = function () {
    setTimeout(start, 0);
  };
})();
