/** For a page opened from disk whose maps have failed. Only an author sees such a page, and may never look at its console. */
export function createDiskNotice(): HTMLElement {
  const notice = document.createElement('p');
  notice.className = 'notice';
  notice.textContent = 'A page opened from disk may not read maps. Serve it over http.';
  notice.style.cssText = `position: absolute; inset: auto 0 0; margin: 0; padding: 4px 8px; border-radius: 6px;
    font: min(13px, 7cqmin) / 1.3 system-ui, sans-serif; text-align: center; color: #fff; background: #14161cd9`;
  return notice;
}
