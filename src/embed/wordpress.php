<?php
/**
 * Plugin Name: Flat Planet
 * Description: Adds the [flat_planet] shortcode, which puts a living planet in a post.
 * Version: %VERSION%
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 */

defined( 'ABSPATH' ) || exit;

// The build fills this in from the manifest. No other name reaches the page.
const FLAT_PLANET_ATTRIBUTES = '%ATTRIBUTES%';

/** The shortcode's attributes by the element's names. A switch arrives as a bare word, and halo_color as well as halo-color. */
function flat_planet_attributes( $given ) {
	$known      = explode( ' ', FLAT_PLANET_ATTRIBUTES );
	$attributes = array();
	$open       = null;
	foreach ( (array) $given as $key => $value ) {
		// Curly quotes are no quotes to WordPress, so a value with spaces inside them arrives word by word.
		if ( $open && is_int( $key ) ) {
			$attributes[ $open ] .= " $value";
			$open                 = preg_match( '/[“”″]$/u', $value ) ? null : $open;
			continue;
		}
		$open = null;
		$name = strtr( strtolower( is_int( $key ) ? $value : $key ), '_', '-' );
		if ( in_array( $name, $known, true ) ) {
			$attributes[ $name ] = is_int( $key ) ? '' : $value;
			$open                = preg_match( '/^[“”„][^“”″]*$/u', $value ) ? $name : null;
		}
	}
	return $attributes;
}

function flat_planet_shortcode( $given ) {
	wp_enqueue_script( 'flat-planet', plugins_url( 'flat-planet.iife.js', __FILE__ ), array(), '%VERSION%', true );
	$attributes = flat_planet_attributes( $given );

	$tag = '<flat-planet';
	foreach ( $attributes as $name => $value ) {
		$tag .= sprintf( ' %s="%s"', $name, esc_attr( $value ) );
	}
	// The element reads size itself, but only once its script has come. Until then this holds its room.
	if ( preg_match( '/^(\d+(?:\.\d+)?)(px|r?em|vw|%)?$/D', trim( $attributes['size'] ?? '' ), $size ) ) {
		$unit = $size[2] ?? 'px';
		$tag .= sprintf( ' style="width:min(%s%s,100%%)%s"', $size[1], $unit, '%' === $unit ? '' : ';flex-shrink:0' );
	}

	$poster = esc_url( $attributes['poster'] ?? '' );
	$image  = $poster ? sprintf( '<img slot="poster" src="%s" alt="%s">', $poster, esc_attr( $attributes['alt'] ?? 'Planet' ) ) : '';
	return "$tag>$image</flat-planet>";
}

function flat_planet_reserve_room() {
	wp_register_style( 'flat-planet', false, array(), '%VERSION%' );
	wp_enqueue_style( 'flat-planet' );
	wp_add_inline_style(
		'flat-planet',
		'flat-planet:not(:defined){display:block;width:min(300px,100%);aspect-ratio:1;contain:size}' .
		'flat-planet:not(:defined)>img{display:block;width:100%;height:100%;object-fit:contain}'
	);
}

add_shortcode( 'flat_planet', 'flat_planet_shortcode' );
add_action( 'wp_enqueue_scripts', 'flat_planet_reserve_room' );
