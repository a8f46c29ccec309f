<?php
/**
 * Registers and renders the Planet block. A post stores only the block's values, so WordPress's HTML filter cannot
 * strip the tag.
 */

defined( 'ABSPATH' ) || exit;

/**
 * Returns the known attributes of a saved block. The editor stores special characters as HTML entities, which are
 * decoded here.
 */
function flat_planet_decode( $saved, $names ) {
	$texts = array_filter( flat_planet_known( (array) $saved, $names ), 'is_scalar' );
	return array_map( fn( $html ) => html_entity_decode( (string) $html, ENT_QUOTES | ENT_HTML5, 'UTF-8' ), $texts );
}

function flat_planet_render_block( $saved ) {
	$attributes = flat_planet_decode( $saved, FLAT_PLANET_ATTRIBUTES );
	$layers     = array_map( fn( $layer ) => flat_planet_decode( $layer, FLAT_PLANET_LAYER_ATTRIBUTES ), (array) ( $saved['layers'] ?? array() ) );

	$align   = $saved['align'] ?? '';
	$wrapper = array();
	if ( in_array( $align, array( 'wide', 'full' ), true ) ) {
		unset( $attributes['size'] );
		$wrapper['style'] = sprintf( '--flat-planet-height:%dpx;', $saved['height'] );
	} elseif ( in_array( $align, array( 'left', 'right' ), true ) && preg_match( '/^[\d.]+%$/D', $attributes['size'] ?? '' ) ) {
		// A float shrinks to its content, so a percentage width has to go on the floated wrapper.
		$wrapper['style']   = "width:{$attributes['size']};";
		$attributes['size'] = '100%';
	}
	return sprintf( '<div %s>%s</div>', get_block_wrapper_attributes( $wrapper ), flat_planet_tag( $attributes, $layers ) );
}

function flat_planet_register_block() {
	$packages = explode( ' ', '%PACKAGES%' );
	wp_register_script( 'flat-planet-editor', flat_planet_url( 'editor.min.js' ), $packages, FLAT_PLANET_VERSION, true );
	wp_register_style( 'flat-planet-editor', flat_planet_url( 'editor.css' ), array( 'flat-planet' ), FLAT_PLANET_VERSION );
	wp_set_script_translations( 'flat-planet-editor', 'flat-planet' );
	$site = array(
		'script'      => flat_planet_versioned_url( 'flat-planet.min.js' ),
		'assets'      => flat_planet_url( 'assets/' ),
		'planetWords' => flat_planet_planet_words(),
		'layerWords'  => flat_planet_layer_words(),
	);
	wp_add_inline_script( 'flat-planet-editor', 'var flatPlanetSite = ' . wp_json_encode( $site ) . ';', 'before' );
	register_block_type( __DIR__, array( 'render_callback' => 'flat_planet_render_block' ) );
}

add_action( 'init', 'flat_planet_register_block' );
