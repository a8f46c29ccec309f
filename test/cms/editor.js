import assert from 'node:assert/strict';

// Drives WordPress's block editor by what a user sees and clicks.

const SIDEBAR = '.block-editor-block-inspector';
const IFRAME = 'iframe[name="editor-canvas"]';
export const BLOCK = '[data-type="flat-planet/planet"]';

export async function logIn(page, { origin, password }) {
  // The form is served with the cookie that the login asks for.
  await page.goto(`${origin}/wp-login.php`);
  const form = { log: 'author', pwd: password };
  await page.evaluate(
    (fields) => fetch('', { method: 'POST', body: new URLSearchParams(fields), redirect: 'manual' }),
    form,
  );
}

export const logOut = async (page) => page.browser().deleteCookie(...(await page.browser().cookies()));

/** Runs in the editor before its scripts, and gives its canvas a `blob:` address with no `<base>`, in any WordPress. */
export function useBlobCanvas() {
  const { setAttribute } = Element.prototype;
  const address = URL.createObjectURL(new Blob(['<!doctype html>'], { type: 'text/html' }));
  HTMLIFrameElement.prototype.setAttribute = function (name, value) {
    setAttribute.apply(this, name.toLowerCase() === 'srcdoc' ? ['src', address] : [name, value]);
  };
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === 'text/html' ? [parts.join('').replace(/<base [^>]*>/, '')] : parts, options);
    }
  };
}

async function click(element) {
  // At its ends the sidebar runs under a header and a footer.
  await element.evaluate((each) => each.scrollIntoView({ block: 'center' }));
  await element.asLocator().click();
}

/** Clicks the first of the visible elements that match, and whose label or text is `words`. */
async function press(frame, selector, words) {
  const find = (query, name) =>
    [...document.querySelectorAll(query)].find(
      (each) =>
        [each.ariaLabel, each.textContent.trim()].includes(name) &&
        each.checkVisibility() &&
        !each.disabled &&
        each.ariaDisabled !== 'true',
    );
  await click(await frame.waitForFunction(find, { polling: 50 }, selector, words));
}

export class Editor {
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(60_000);
  }

  async ready() {
    await this.page.waitForSelector('.edit-post-visual-editor');
    return this;
  }

  press = (words, within = '') => press(this.page, `${within} button`, words);

  /** The page itself in WordPress 6.1 at desktop width, and otherwise an iframe. */
  async canvas() {
    return (await (await this.page.$(IFRAME))?.contentFrame()) ?? this.page.mainFrame();
  }

  async useIframeCanvas() {
    if (await this.page.$(IFRAME)) return this.canvas();
    await this.press('Preview');
    await this.press('Tablet');
    await this.page.keyboard.press('Escape');
    await this.page.waitForSelector(IFRAME);
    return this.canvas();
  }

  async insert(title) {
    await (await this.canvas()).locator('.block-editor-default-block-appender__content').click();
    await (await this.canvas()).waitForSelector('p[contenteditable]:focus');
    await this.page.keyboard.type(`/${title}`);
    await press(this.page, '[role=option]', title);
  }

  async openPanel(title) {
    await press(this.page, `${SIDEBAR} [aria-expanded=false]`, title);
  }

  async chooseWorld(name) {
    await click(await this.page.waitForSelector('.flat-planet-world'));
    await this.press(name, '.flat-planet-worlds');
  }

  labels = () => this.page.$$eval(`${SIDEBAR} label`, (labels) => labels.map(({ textContent }) => textContent));

  /** Of a slider it is the box with the number. */
  field(label) {
    const find = (sidebar, words) => {
      const { control } =
        [...document.querySelectorAll(`${sidebar} label`)].find((each) => each.textContent === words) ?? {};
      return control?.type === 'range'
        ? control.closest('.components-base-control').querySelector('[type=number]')
        : control;
    };
    return this.page.waitForFunction(find, { polling: 50 }, SIDEBAR, label);
  }

  textOf = async (label) => (await this.field(label)).evaluate(({ value }) => value);

  helpOf = async (label) => (await this.field(label)).evaluate((input) => input.ariaDescribedByElements[0].textContent);

  async fill(label, text) {
    const field = await this.field(label);
    await field.evaluate((input) => (input.focus(), input.select()));
    await this.page.keyboard.sendCharacter(text);
  }

  optionsOf = async (label) =>
    (await this.field(label)).evaluate(({ options }) => [...options].map(({ value }) => value));

  async choose(label, value) {
    assert.deepEqual(await (await this.field(label)).select(value), [value]);
  }

  async addAttribute(name, text) {
    await this.fill('Add an attribute', name);
    await press(this.page, '[role=option]', name);
    await this.fill(name, text);
  }

  /** Opens the media library from a field, and gives its dialog. */
  async openLibrary(label) {
    await this.press(`Choose: ${label}`);
    const shown = () => [...document.querySelectorAll('.media-modal')].find((modal) => modal.checkVisibility());
    return this.page.waitForFunction(shown, { polling: 50 });
  }

  async upload(library, path) {
    await library.waitForSelector('input[type=file]').then((input) => input.uploadFile(path));
  }

  confirmLibrary = () => this.press('Select', '.media-modal');

  async pickFromLibrary(title) {
    await this.press('Media Library', '.media-modal');
    await press(this.page, '.media-modal .attachment', title);
    await this.confirmLibrary();
  }

  /** Gives the post's address. */
  async publish() {
    await this.press('Publish');
    await this.press('Publish', '.editor-post-publish-panel');
    return (await this.page.waitForSelector('.post-publish-panel__postpublish-header a')).evaluate(({ href }) => href);
  }

  /** Saves a post that is published, and gives its address. */
  update = () =>
    this.page.evaluate(async () => {
      await wp.data.dispatch('core/editor').savePost();
      return wp.data.select('core/editor').getPermalink();
    });

  /** The blocks as the editor holds them. */
  blocks = () =>
    this.page.evaluate(() =>
      wp.data
        .select('core/block-editor')
        .getBlocks()
        .map(({ name, isValid }) => ({ name, isValid })),
    );
}
