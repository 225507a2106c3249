/** @param {string} id */
export function tablePath(id) {
  return `/t/${encodeURIComponent(id)}`;
}

/** The table in the address, if any. Learn and History keep it there, so that they can lead back to it. */
export function currentTable() {
  return location.pathname.match(/^\/t\/([\w-]+)/)?.[1];
}

/** Goes to another screen without loading the page again. @param {string} address */
export function go(address) {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}
