// Debian's WordPress in a folder of its own, with a database on a socket there and a server on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { run } from '../package/support.js';

const WORDPRESS = '/usr/share/wordpress';

export const HAS_WORDPRESS = [WORDPRESS, '/usr/sbin/mariadbd', '/usr/bin/php'].every((path) => existsSync(path));
export const AUTHOR = { login: 'author', password: 'author' };

const config = (folder, origin) => `<?php
define('DB_NAME', 'test'); define('DB_USER', 'root'); define('DB_PASSWORD', ''); define('DB_CHARSET', 'utf8mb4');
define('DB_HOST', 'localhost:${folder}/socket');
define('WP_HOME', '${origin}'); define('WP_SITEURL', WP_HOME);
define('WP_HTTP_BLOCK_EXTERNAL', true); define('DISABLE_WP_CRON', true); define('FS_METHOD', 'direct');
define('WP_DEBUG', true); define('WP_DEBUG_DISPLAY', false); define('WP_DEBUG_LOG', '${folder}/log');
function wp_mail() {}
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';`;

export class Blog {
  folder = mkdtempSync(join(tmpdir(), 'crossways-blog-'));
  #servers = [];

  /** Starts a server, and gives the match once it has printed one for `ready`. */
  #start(program, words, ready) {
    const server = spawn(program, words, { stdio: ['ignore', 'ignore', 'pipe'] });
    this.#servers.push(server);
    let printed = '';
    return new Promise((resolve, reject) => {
      server.stderr.on('data', (text) => ready.test((printed += text)) && resolve(ready.exec(printed)));
      server.on('error', reject).on('exit', () => reject(new Error(`${program} stopped: ${printed}`)));
    });
  }

  /** Runs PHP inside WordPress, with `$given`, and gives what it prints. */
  php(code, given = null, before = '') {
    writeFileSync(join(this.folder, 'given.json'), JSON.stringify(given));
    const load = `$_SERVER['HTTP_HOST'] = '127.0.0.1'; require 'site/wp-load.php';`;
    const read = `$given = json_decode(file_get_contents('given.json'), true);`;
    return run(this.folder, 'php', '-r', `${before} ${load} ${read} ${code}`);
  }

  /** Installs WordPress, and then the plug-in's zip as its Plugins page would. */
  async start(zip) {
    const { folder } = this;
    const database = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`];
    await run(folder, 'cp', '-rL', WORDPRESS, 'site');
    await run(folder, 'mariadb-install-db', ...database, '--auth-root-authentication-method=normal');
    await this.#start(
      '/usr/sbin/mariadbd',
      [...database, `--socket=${folder}/socket`, '--skip-networking'],
      /ready for connections/,
    );
    [this.origin] = await this.#start('php', ['-q', '-S', '127.0.0.1:0', '-t', `${folder}/site`], /http:[/\d.:]+/);
    writeFileSync(join(folder, 'site/wp-config.php'), config(folder, this.origin));
    await this.php(
      `require ABSPATH . 'wp-admin/includes/upgrade.php';
      wp_install('Club', 'admin', 'admin@example.org', false, '', wp_generate_password());
      update_option('show_avatars', 0);
      update_option('permalink_structure', '');
      $author = wp_insert_user(['user_login' => $given['login'], 'user_pass' => $given['password'], 'role' => 'author']);
      // The editor's welcome would fetch a picture from another site.
      update_user_meta($author, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false]]);`,
      AUTHOR,
      `define('WP_INSTALLING', true);`,
    );
    await this.php(
      `require ABSPATH . 'wp-admin/includes/admin.php';
      require ABSPATH . 'wp-admin/includes/class-wp-upgrader.php';
      $upgrader = new Plugin_Upgrader(new Automatic_Upgrader_Skin());
      if ($upgrader->install($given) !== true || activate_plugin($upgrader->plugin_info())) {
        print_r($upgrader->skin->get_upgrade_messages());
        exit(1);
      }`,
      zip,
    );
  }

  /** Publishes as the author, whose HTML WordPress filters. Gives the post's address. */
  publish(content) {
    return this.php(
      `wp_set_current_user(0, '${AUTHOR.login}');
      echo get_permalink(wp_insert_post(wp_slash(['post_title' => 'Club night', 'post_status' => 'publish', 'post_content' => $given])));`,
      content,
    );
  }

  /** The warnings and errors of PHP that name the plug-in. */
  get complaints() {
    const log = join(this.folder, 'log');
    return (existsSync(log) ? readFileSync(log, 'utf8') : '')
      .split('\n')
      .filter((line) => /plugins\/crossways/.test(line));
  }

  async stop() {
    const running = this.#servers.filter((server) => server.exitCode === null && server.kill());
    await Promise.all(running.map((server) => once(server, 'exit')));
    rmSync(this.folder, { recursive: true, force: true });
  }
}
