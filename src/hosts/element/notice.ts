/** A message over the picture, for an author who may never look at the console. */
export function createNotice(message: string): HTMLElement {
  const notice = document.createElement('p');
  notice.className = 'notice';
  notice.textContent = message;
  notice.style.cssText = `position: absolute; inset: auto 0 0; margin: 0; padding: 4px 8px; border-radius: 6px;
    font: min(13px, 7cqmin) / 1.3 system-ui, sans-serif; text-align: center; color: #fff; background: #14161cd9`;
  return notice;
}
