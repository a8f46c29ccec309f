<?php
/** Reads the [flat_planet] shortcode. */

defined( 'ABSPATH' ) || exit;

/** The shortcode's attributes as pairs of name and value. A name without a value gets null. */
function flat_planet_pairs( $given ) {
	$pairs = array();
	foreach ( (array) $given as $key => $value ) {
		$text = html_entity_decode( $value, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
		// WordPress parses alt=«L'étoile» as a name without a value, because of its apostrophe.
		$pairs[] = is_int( $key ) ? array_pad( explode( '=', $text, 2 ), 2, null ) : array( $key, $text );
	}
	return $pairs;
}

/**
 * Rejoins a value in curly quotes, which WordPress splits at its spaces. Removes the words that it uses from
 * $following.
 */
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

/**
 * Renders the shortcode. Names may use underscores, as in halo_color. Those that start with layer- go to the planet's
 * one layer.
 */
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
