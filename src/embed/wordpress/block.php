<?php
/** The Planet block. A post holds only its values, so no role’s filter can strip the tag. */

defined( 'ABSPATH' ) || exit;

function flat_planet_render_block( $saved ) {
	$attributes = array();
	foreach ( array_intersect_key( $saved, array_flip( explode( ' ', FLAT_PLANET_ATTRIBUTES ) ) ) as $name => $html ) {
		$attributes[ $name ] = html_entity_decode( (string) $html, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
	}

	$align   = $saved['align'] ?? '';
	$wrapper = array();
	if ( in_array( $align, array( 'wide', 'full' ), true ) ) {
		unset( $attributes['size'] );
		$wrapper['style'] = sprintf( '--flat-planet-height:%dpx;', $saved['height'] );
	} elseif ( in_array( $align, array( 'left', 'right' ), true ) && preg_match( '/^[\d.]+%$/D', $attributes['size'] ?? '' ) ) {
		// A float is as wide as its content, so the share must be its own.
		$wrapper['style']   = "width:{$attributes['size']};";
		$attributes['size'] = '100%';
	}
	return sprintf( '<div %s>%s</div>', get_block_wrapper_attributes( $wrapper ), flat_planet_tag( $attributes ) );
}

function flat_planet_register_block() {
	$packages = explode( ' ', '%PACKAGES%' );
	wp_register_script( 'flat-planet-editor', flat_planet_url( 'editor.min.js' ), $packages, FLAT_PLANET_VERSION, true );
	wp_register_style( 'flat-planet-editor', flat_planet_url( 'editor.css' ), array( 'flat-planet' ), FLAT_PLANET_VERSION );
	$urls = array(
		'script' => flat_planet_versioned_url( 'flat-planet.min.js' ),
		'assets' => flat_planet_url( 'assets/' ),
	);
	wp_add_inline_script( 'flat-planet-editor', 'var flatPlanetUrls = ' . wp_json_encode( $urls ) . ';', 'before' );
	register_block_type( __DIR__, array( 'render_callback' => 'flat_planet_render_block' ) );
}

add_action( 'init', 'flat_planet_register_block' );
