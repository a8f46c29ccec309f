<?php
/** Writes the tag, for the block and the shortcode alike. */

defined( 'ABSPATH' ) || exit;

/** Those of $given that are among the $names. No other reaches the page. */
function flat_planet_known( $given, $names ) {
	return array_intersect_key( $given, array_flip( explode( ' ', $names ) ) );
}

/** Drops outer spaces and curled quotes, as unquote() in the element does. */
function flat_planet_unquote( $text ) {
	$text         = trim( $text );
	$closes_early = preg_match( '/^.[^“”"]*[^\s“”"=][”"][\s,.:;]/su', $text );
	return ! $closes_early && preg_match( '/^[“”„‟‘’‚«»‹›″′"\'](.*)[“”‟‘’«»‹›″′"\']$/Dsu', $text, $quoted ) ? trim( $quoted[1] ) : $text;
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

/** The element reads size itself, but only once its script has come. Until then this holds its room. */
function flat_planet_width( $attributes ) {
	if ( ! preg_match( '/^(\d+(?:\.\d+)?)(px|r?em|vw|%)?$/D', flat_planet_unquote( $attributes['size'] ?? '' ), $size ) ) {
		return '';
	}
	$unit = $size[2] ?? 'px';
	return sprintf( ' style="width:min(%s%s,100%%)%s"', $size[1], $unit, '%' === $unit ? '' : ';flex-shrink:0' );
}

/** A post is also shown on the front page and in archives, where its relative URLs would lead elsewhere. */
function flat_planet_resolve_urls( $attributes ) {
	$base = is_singular() ? false : get_permalink();
	foreach ( explode( ' ', FLAT_PLANET_FILE_ATTRIBUTES ) as $name ) {
		$url = flat_planet_unquote( $attributes[ $name ] ?? '' );
		if ( $base && ! preg_match( '/^($|none$|[\/{[]|[^\/?#]*:)/i', $url ) ) {
			$attributes[ $name ] = WP_Http::make_absolute_url( $url, $base );
		}
	}
	return $attributes;
}

function flat_planet_spell( $attributes ) {
	$spelt = '';
	foreach ( $attributes as $name => $value ) {
		$spelt .= sprintf( ' %s="%s"', $name, flat_planet_escape( $value ) );
	}
	return $spelt;
}

/** $attributes and each of $layers have their element's names, and plain text for each. */
function flat_planet_tag( $attributes, $layers ) {
	$attributes = flat_planet_resolve_urls( $attributes ) + flat_planet_planet_words();
	// Caching plugins move and merge the script, which would then look for its files in the wrong folder.
	if ( '' === flat_planet_unquote( $attributes['assets'] ?? '' ) ) {
		$attributes['assets'] = flat_planet_url( 'assets/' );
	}

	$children = flat_planet_poster( $attributes );
	foreach ( $layers as $layer ) {
		$spelt     = flat_planet_spell( flat_planet_resolve_urls( $layer ) + flat_planet_layer_words() );
		$children .= "<flat-planet-layer$spelt></flat-planet-layer>";
	}
	$own = flat_planet_spell( $attributes ) . flat_planet_width( $attributes );
	return flat_planet_load_files() . "<flat-planet$own>$children</flat-planet>";
}
