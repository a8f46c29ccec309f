<?php
/** Puts the script and the style sheet on pages that have a planet, and on no others. */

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
	// With its path, WordPress writes a small sheet into the page.
	wp_style_add_data( 'flat-planet', 'path', __DIR__ . '/flat-planet.css' );
}

/** A classic theme prints the head before it renders the posts. */
function flat_planet_enqueue_style_early() {
	foreach ( (array) $GLOBALS['wp_query']->posts as $post ) {
		$content = $post->post_content ?? '';
		if ( has_block( 'flat-planet/planet', $content ) || has_shortcode( $content, 'flat_planet' ) ) {
			wp_enqueue_style( 'flat-planet' );
		}
	}
}

/** Returns what must stand before a planet: a link to the sheet, if the head went out without it. In the footer it would shift the page. */
function flat_planet_load_files() {
	wp_enqueue_script( 'flat-planet' );
	if ( did_action( 'wp_print_styles' ) && ! wp_style_is( 'flat-planet', 'done' ) ) {
		// wp_print_styles() would mark the sheet as sent, though this text may be thrown away, as an excerpt's is.
		ob_start();
		wp_styles()->do_item( 'flat-planet' );
		return trim( ob_get_clean() );
	}
	wp_enqueue_style( 'flat-planet' );
	return '';
}

add_action( 'init', 'flat_planet_register_files' );
add_action( 'wp_enqueue_scripts', 'flat_planet_enqueue_style_early' );
