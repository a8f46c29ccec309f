<?php
/** Reads the [flat_planet] shortcode. */

defined( 'ABSPATH' ) || exit;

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

/** A switch arrives as a bare word, and halo_color as well as halo-color. The names of its one layer follow layer-. */
function flat_planet_shortcode( $given ) {
	$attributes = array();
	$layer      = array();
	$pairs      = flat_planet_pairs( $given );
	while ( $pairs ) {
		list( $key, $start ) = array_shift( $pairs );
		$name                = strtr( strtolower( $key ), '_', '-' );
		$text                = flat_planet_rejoin( $start ?? '', $pairs );
		if ( 0 === strpos( $name, 'layer-' ) ) {
			$layer[ substr( $name, strlen( 'layer-' ) ) ] = $text;
		} else {
			$attributes[ $name ] = $text;
		}
	}
	$layer = flat_planet_known( $layer, FLAT_PLANET_LAYER_ATTRIBUTES );
	return flat_planet_tag( flat_planet_known( $attributes, FLAT_PLANET_ATTRIBUTES ), $layer ? array( $layer ) : array() );
}

add_shortcode( 'flat_planet', 'flat_planet_shortcode' );
