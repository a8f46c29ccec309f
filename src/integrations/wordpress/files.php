<?php
/** Loads the script and the style sheet, only on pages that have a planet. */

defined( 'ABSPATH' ) || exit;

function flat_planet_url( $file ) {
	return plugins_url( $file, __FILE__ );
}

function flat_planet_versioned_url( $file ) {
	return add_query_arg( 'ver', FLAT_PLANET_VERSION, flat_planet_url( $file ) );
}

function flat_planet_register_files() {
	wp_register_script( 'flat-planet', flat_planet_url( 'flat-planet.min.js' ), array(), FLAT_PLANET_VERSION, true );
	wp_script_add_data( 'flat-planet', 'strategy', 'defer' );
	wp_register_style( 'flat-planet', flat_planet_url( 'flat-planet.css' ), array(), FLAT_PLANET_VERSION );
	// Giving the file's path lets WordPress inline the small style sheet.
	wp_style_add_data( 'flat-planet', 'path', __DIR__ . '/flat-planet.css' );
}

/** Enqueues the style sheet if a post has a planet. Classic themes print the head before they render the posts. */
function flat_planet_enqueue_style_early() {
	foreach ( (array) $GLOBALS['wp_query']->posts as $post ) {
		$content = $post->post_content ?? '';
		if ( has_block( 'flat-planet/planet', $content ) || has_shortcode( $content, 'flat_planet' ) ) {
			wp_enqueue_style( 'flat-planet' );
		}
	}
}

/**
 * Enqueues the files, and returns HTML to put before the planet: a link to the style sheet if the head was sent without
 * it. Loading it in the footer would shift the layout.
 */
function flat_planet_load_files() {
	wp_enqueue_script( 'flat-planet' );
	if ( did_action( 'wp_print_styles' ) && ! wp_style_is( 'flat-planet', 'done' ) ) {
		// Avoid wp_print_styles(), which would mark the sheet as sent even if this output is discarded, as in an excerpt.
		ob_start();
		wp_styles()->do_item( 'flat-planet' );
		return trim( ob_get_clean() );
	}
	wp_enqueue_style( 'flat-planet' );
	return '';
}

add_action( 'init', 'flat_planet_register_files' );
add_action( 'wp_enqueue_scripts', 'flat_planet_enqueue_style_early' );
