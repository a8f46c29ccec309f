<?php
/**
 * Plugin Name: Flat Planet
 * Description: Puts a living planet in a post, with the Planet block or the [flat_planet] shortcode.
 * Version: %VERSION%
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * Author: The flat-planet contributors
 * License: MIT
 * License URI: https://opensource.org/license/mit
 * Text Domain: flat-planet
 * Domain Path: /languages
 */

defined( 'ABSPATH' ) || exit;

const FLAT_PLANET_VERSION = '%VERSION%';
// The build replaces these placeholders with attribute names from the manifest.
const FLAT_PLANET_ATTRIBUTES = '%ATTRIBUTES%';
const FLAT_PLANET_LAYER_ATTRIBUTES = '%LAYER_ATTRIBUTES%';
const FLAT_PLANET_FILE_ATTRIBUTES = '%FILE_ATTRIBUTES%';

require __DIR__ . '/files.php';
require __DIR__ . '/words.php';
require __DIR__ . '/tag.php';
require __DIR__ . '/shortcode.php';
require __DIR__ . '/block.php';
require __DIR__ . '/file-contents.php';
require __DIR__ . '/uploads.php';
