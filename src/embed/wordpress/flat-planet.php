<?php
/**
 * Plugin Name: Flat Planet
 * Description: Puts a living planet in a post, with the Planet block or the [flat_planet] shortcode.
 * Version: %VERSION%
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

defined( 'ABSPATH' ) || exit;

const FLAT_PLANET_VERSION = '%VERSION%';
// The build fills this in from the manifest. No other name reaches the page.
const FLAT_PLANET_ATTRIBUTES = '%ATTRIBUTES%';
const FLAT_PLANET_LAYER_ATTRIBUTES = '%LAYER_ATTRIBUTES%';
const FLAT_PLANET_FILE_ATTRIBUTES = '%FILE_ATTRIBUTES%';

require __DIR__ . '/files.php';
require __DIR__ . '/tag.php';
require __DIR__ . '/shortcode.php';
require __DIR__ . '/block.php';
require __DIR__ . '/uploads.php';
