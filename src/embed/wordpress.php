<?php
/**
 * Plugin Name: Flat Planet
 * Description: Adds the [flat_planet] shortcode, which puts a living planet in a post.
 * Version: %VERSION%
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

defined( 'ABSPATH' ) || exit;

// The build fills this in from the manifest. No other name reaches the page.
const FLAT_PLANET_ATTRIBUTES = '%ATTRIBUTES%';

/** Drops outer spaces and curled quotes, as unquote() in the element does. */
function flat_planet_unquote( $text ) {
	$text         = trim( $text );
	$closes_early = preg_match( '/^.[^“”"]*[^\s“”"=][”"][\s,.:;]/su', $text );
	return ! $closes_early && preg_match( '/^[“”„‟‘’‚«»‹›″′"\'](.*)[“”‟‘’«»‹›″′"\']$/Dsu', $text, $quoted ) ? trim( $quoted[1] ) : $text;
}

/** What was typed, as pairs of a name and its text. A bare word has null for its text. */
function flat_planet_pairs( $given ) {
	$pairs = array();
	foreach ( (array) $given as $key => $value ) {
		$text = html_entity_decode( $value, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
		// WordPress takes alt=«L'étoile» for a bare word, because of its apostrophe.
		$pairs[] = is_int( $key ) ? array_pad( explode( '=', $text, 2 ), 2, null ) : array( $key, $text );
	}
	return $pairs;
}

/** Curly quotes are no quotes to WordPress, so a value with spaces arrives word by word. Takes its rest out of $following. */
function flat_planet_rejoin( $start, &$following ) {
	$closers = preg_match( '/^[‘’‚‹›′]/u', $start ) ? '[‘’‹›′]' : '[“”‟«»″]';
	if ( ! preg_match( '/^[“”„‟‘’‚«»‹›″′][^\s“”«»″]*$/Du', $start ) || preg_match( "/.$closers$/Du", $start ) ) {
		return $start;
	}
	$text = $start;
	foreach ( $following as $index => list( $word, $value ) ) {
		$text .= null === $value ? " $word" : " $word=$value";
		if ( preg_match( "/$closers$/Du", $text ) ) {
			$following = array_slice( $following, $index + 1 );
			return $text;
		}
	}
	return $start;
}

/** The shortcode's attributes by the element's names. A switch arrives as a bare word, and halo_color as well as halo-color. */
function flat_planet_attributes( $given ) {
	$known      = explode( ' ', FLAT_PLANET_ATTRIBUTES );
	$attributes = array();
	$pairs      = flat_planet_pairs( $given );
	while ( $pairs ) {
		list( $key, $start ) = array_shift( $pairs );
		$name                = strtr( strtolower( $key ), '_', '-' );
		$text                = flat_planet_rejoin( $start ?? '', $pairs );
		if ( in_array( $name, $known, true ) ) {
			$attributes[ $name ] = $text;
		}
	}
	return $attributes;
}

/** esc_attr() leaves entities alone, and a later pass over the page would run a shortcode in brackets. */
function flat_planet_escape( $text ) {
	return esc_attr( strtr( $text, array( '&' => '&amp;', '[' => '&#91;', ']' => '&#93;' ) ) );
}

/** The poster for visitors who have no script yet. esc_url() would take images/p.png for a host and a path. */
function flat_planet_poster( $attributes ) {
	$url              = flat_planet_unquote( $attributes['poster'] ?? '' );
	$has_other_scheme = preg_match( '/^(?!https?:|data:image\/)[^\/?#]*:/i', $url );
	if ( '' === $url || 'none' === strtolower( $url ) || $has_other_scheme ) {
		return '';
	}
	$alt = flat_planet_unquote( $attributes['alt'] ?? 'Planet' );
	return sprintf( '<img slot="poster" src="%s" alt="%s">', flat_planet_escape( $url ), flat_planet_escape( $alt ) );
}

function flat_planet_shortcode( $given ) {
	wp_enqueue_script( 'flat-planet', plugins_url( 'flat-planet.min.js', __FILE__ ), array(), '%VERSION%', true );
	$attributes = flat_planet_attributes( $given );
	// Caching plugins move and merge the script, which would then look for its files in the wrong folder.
	if ( '' === flat_planet_unquote( $attributes['assets'] ?? '' ) ) {
		$attributes['assets'] = plugins_url( 'assets/', __FILE__ );
	}

	$tag = '<flat-planet';
	foreach ( $attributes as $name => $value ) {
		$tag .= sprintf( ' %s="%s"', $name, flat_planet_escape( $value ) );
	}
	// The element reads size itself, but only once its script has come. Until then this holds its room.
	if ( preg_match( '/^(\d+(?:\.\d+)?)(px|r?em|vw|%)?$/D', flat_planet_unquote( $attributes['size'] ?? '' ), $size ) ) {
		$unit = $size[2] ?? 'px';
		$tag .= sprintf( ' style="width:min(%s%s,100%%)%s"', $size[1], $unit, '%' === $unit ? '' : ';flex-shrink:0' );
	}

	return "$tag>" . flat_planet_poster( $attributes ) . '</flat-planet>';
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
