import { execFileSync, spawn } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { unzipSync } from 'fflate';
import { mo, po } from 'gettext-parser';

const PACKAGES = 'wordpress mariadb-server php-cli php-gd php-mysql php-xml';
const WORDPRESS = process.env.WORDPRESS_PATH || '/usr/share/wordpress';
const run = (command, ...values) => execFileSync(command, values, { encoding: 'utf8', stdio: 'pipe' });

function installPackages() {
  const hasModules = () => ['gd', 'xmlreader'].every((name) => run('php', '-m').split('\n').includes(name));
  if ([WORDPRESS, '/usr/sbin/mariadbd', '/usr/bin/php'].every(existsSync) && hasModules()) return;
  if (process.getuid?.() !== 0) throw new Error(`This test needs Debian's packages: apt-get install ${PACKAGES}`);
  run(
    'sh',
    '-c',
    `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${PACKAGES}`,
  );
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function retry(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (cause) {
      if (tries > 100) throw cause;
      await sleep(300);
    }
  }
}

const THEME = {
  'style.css': '/* Theme Name: Plain */',
  'index.php':
    '<!doctype html><head><meta charset="utf-8"><link rel="icon" href="data:,"><?php wp_head(); ?></head><body style="margin:8px"><?php the_post(); the_content(); wp_footer();',
  'functions.php': `<?php add_theme_support('align-wide');`,
};

/** A fresh WordPress with the built plugin, in a temporary folder and on loopback. WORDPRESS_PATH may name another copy. */
export async function startWordPress() {
  installPackages();
  const folder = mkdtempSync(join(tmpdir(), 'flat-planet-'));
  const [site, data, socket] = ['site', 'data', 'socket'].map((name) => join(folder, name));
  const origin = `http://127.0.0.1:${await freePort()}`;
  const password = randomUUID();
  const write = (path, content) => {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), content);
  };

  run('cp', '-rL', WORDPRESS, site);
  cpSync('dist', join(site, 'dist'), { recursive: true });
  cpSync('test/fixtures/clean.png', join(site, 'poster.png'));
  write('sales.csv', 'Country,Year,Sales,Staff\nAlgeria,2021,9,1\nPeru,2021,1,5\nPeru,2019,1,5');
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync('dist/flat-planet-wordpress.zip'))))
    write(`wp-content/plugins/${path}`, bytes);
  for (const [name, text] of Object.entries(THEME)) write(`wp-content/themes/plain/${name}`, text);
  write('wp-content/mu-plugins/no-mail.php', `<?php add_filter('pre_wp_mail', '__return_true');`);
  write('wp-content/mu-plugins/no-gravatar.php', `<?php add_filter('get_avatar_url', fn() => 'data:,');`);
  // What a caching plugin does to a script, on a page that asks for it.
  cpSync('dist/flat-planet.iife.js', join(site, 'wp-content/cache/merged.js'));
  write(
    'wp-content/mu-plugins/merge-scripts.php',
    `<?php if (isset($_GET['merged'])) add_filter('script_loader_src', fn() => content_url('cache/merged.js'));`,
  );
  // A planet that is in no post, as in a widget.
  write(
    'wp-content/mu-plugins/widget.php',
    `<?php if (isset($_GET['widget'])) add_action('the_post', fn() => print do_shortcode('[flat_planet size=8rem]'));`,
  );
  const settings = {
    DB_NAME: 'site',
    DB_USER: 'root',
    DB_PASSWORD: '',
    DB_HOST: `localhost:${socket}`,
    DB_CHARSET: 'utf8mb4',
    WP_HOME: origin,
    WP_SITEURL: origin,
    WP_DEFAULT_THEME: 'plain',
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
    WP_TEMP_DIR: folder,
  };
  const defines = Object.entries(settings).map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`);
  write('wp-config.php', `<?php ${defines.join('\n')} $table_prefix = 'wp_'; require ABSPATH . 'wp-settings.php';`);

  const database = ['--no-defaults', `--datadir=${data}`, `--user=${userInfo().username}`];
  run('mariadb-install-db', ...database, '--auth-root-authentication-method=normal', '--skip-test-db');
  const servers = [
    spawn('/usr/sbin/mariadbd', [...database, `--socket=${socket}`, '--skip-networking'], { stdio: 'ignore' }),
    spawn('php', ['-S', new URL(origin).host, '-t', site], { stdio: 'ignore' }),
  ];
  const stop = async () => {
    await Promise.all(
      servers.map((server) => new Promise((resolve) => server.once('exit', resolve).kill() || resolve())),
    );
    rmSync(folder, { recursive: true, force: true });
  };
  const php = (before, code, ...values) =>
    run(
      'php',
      '-r',
      `$_SERVER['HTTP_HOST'] = '${new URL(origin).host}'; ${before} require '${site}/wp-load.php'; ${code}`,
      '--',
      ...values,
    );

  try {
    await retry(() =>
      run('mariadb', '--no-defaults', `--socket=${socket}`, '--user=root', '--execute=create database site'),
    );
    php(
      `define('WP_INSTALLING', true);`,
      `require_once ABSPATH . 'wp-admin/includes/upgrade.php';
       wp_install('Test', 'administrator', 'administrator@example.com', false);
       update_option('permalink_structure', '');
       $author = wp_insert_user(['user_login' => 'author', 'user_pass' => $argv[1], 'role' => 'author']);
       update_user_meta($author, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false]]);`,
      password,
    );
    php(
      '',
      `require_once ABSPATH . 'wp-admin/includes/plugin.php'; if (activate_plugin('flat-planet/flat-planet.php')) exit(1);`,
    );
  } catch (cause) {
    await stop();
    throw cause;
  }

  /** Saves a post as that user would, through the filters that their role is subject to, and gives its address. */
  function publish(login, content) {
    const save = `wp_set_current_user(get_user_by('login', $argv[1])->ID);
      echo wp_insert_post(wp_slash(['post_title' => 'Planet', 'post_status' => 'publish', 'post_content' => $argv[2]]));`;
    return `${origin}/?p=${php('', save, login, content).match(/\d+$/)}`;
  }
  /** Adds a file to the media library as that user would, and gives its `type` and `url`, or the `error`. */
  function upload(login, path, name) {
    const add = `require_once ABSPATH . 'wp-admin/includes/admin.php';
      wp_set_current_user(get_user_by('login', $argv[1])->ID);
      $file = ['name' => $argv[3], 'tmp_name' => wp_tempnam()];
      copy($argv[2], $file['tmp_name']);
      $id = media_handle_sideload($file);
      echo json_encode(is_wp_error($id)
        ? ['error' => $id->get_error_message()]
        : ['type' => get_post_mime_type($id), 'url' => wp_get_attachment_url($id)]);`;
    return JSON.parse(php('', add, login, path, name).match(/\{.*\}$/));
  }
  /** Saves a text among the uploads, as XML-RPC does, and gives its `url` or the `error`. */
  const uploadText = (name, text) =>
    JSON.parse(php('', 'echo json_encode(wp_upload_bits($argv[1], null, $argv[2]));', name, text).match(/\{.*\}$/));
  /** Puts the site in a language that only the plugin has, by the files that a translator makes. Gives a way back. */
  function translate(translationOf) {
    const folder = 'wp-content/languages/plugins';
    const template = po.parse(readFileSync(join(site, 'wp-content/plugins/flat-planet/languages/flat-planet.pot')));
    const entries = Object.values(template.translations).flatMap((context) =>
      Object.values(context).filter(({ msgid }) => msgid),
    );
    for (const entry of entries) entry.msgstr = [translationOf(entry.msgid)];
    write(`${folder}/flat-planet-eo.mo`, mo.compile(template));
    const ofScript = entries.filter(({ comments }) => comments.reference.includes('editor.min.js'));
    const messages = {
      '': { domain: 'messages' },
      ...Object.fromEntries(ofScript.map(({ msgid, msgstr }) => [msgid, msgstr])),
    };
    const name = createHash('md5').update('editor.js').digest('hex');
    write(`${folder}/flat-planet-eo-${name}.json`, JSON.stringify({ domain: 'messages', locale_data: { messages } }));
    write('wp-content/mu-plugins/locale.php', `<?php add_filter('locale', fn() => 'eo');`);
    return () => rmSync(join(site, 'wp-content/mu-plugins/locale.php'));
  }
  return { origin, password, translate, publish, upload, uploadText, stop };
}
