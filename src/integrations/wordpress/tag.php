<?php
/** Writes the <flat-planet> tag for both the block and the shortcode. */

defined( 'ABSPATH' ) || exit;

/** Keeps only the attributes listed in $names, so that no others reach the page. */
function flat_planet_known( $given, $names ) {
	return array_intersect_key( $given, array_flip( explode( ' ', $names ) ) );
}

/** Trims a value and removes surrounding quotes, as the element's unquote() does. */
function flat_planet_unquote( $text ) {
	$text         = trim( $text );
	$closes_early = preg_match( '/^.[^“”"]*[^\s“”"=][”"][\s,.:;]/su', $text );
	return ! $closes_early && preg_match( '/^[“”„‟‘’‚«»‹›″′"\'](.*)[“”‟‘’«»‹›″′"\']$/Dsu', $text, $quoted ) ? trim( $quoted[1] ) : $text;
}

/**
 * Escapes an attribute value. esc_attr() alone would keep entities, and brackets that a later pass could run as a
 * shortcode.
 */
function flat_planet_escape( $text ) {
	return esc_attr( strtr( $text, array( '&' => '&amp;', '[' => '&#91;', ']' => '&#93;' ) ) );
}

/**
 * The poster image, shown before the script loads. It avoids esc_url(), which would treat images/p.png as a host and a
 * path.
 */
function flat_planet_poster( $attributes ) {
	$url              = flat_planet_unquote( $attributes['poster'] ?? '' );
	$has_other_scheme = preg_match( '/^(?!https?:|data:image\/)[^\/?#]*:/i', $url );
	if ( '' === $url || 'none' === strtolower( $url ) || $has_other_scheme ) {
		return '';
	}
	$alt = flat_planet_unquote( $attributes['alt'] ?? 'Planet' );
	return sprintf( '<img slot="poster" src="%s" alt="%s">', flat_planet_escape( $url ), flat_planet_escape( $alt ) );
}

/** An inline style that reserves the planet's width until the script loads and reads the size attribute. */
function flat_planet_width( $attributes ) {
	if ( ! preg_match( '/^(\d+(?:\.\d+)?)(px|r?em|vw|%)?$/D', flat_planet_unquote( $attributes['size'] ?? '' ), $size ) ) {
		return '';
	}
	$unit = $size[2] ?? 'px';
	return sprintf( ' style="width:min(%s%s,100%%)%s"', $size[1], $unit, '%' === $unit ? '' : ';flex-shrink:0' );
}

/**
 * Makes relative URLs absolute on the front page and in archives, where they would resolve against the wrong address.
 */
function flat_planet_resolve_urls( $attributes ) {
	$base = is_singular() ? false : get_permalink();
	foreach ( explode( ' ', FLAT_PLANET_FILE_ATTRIBUTES ) as $name ) {
		$url = flat_planet_unquote( $attributes[ $name ] ?? '' );
		// shapes may have a country's code in place of a URL.
		$is_country = 'shapes' === $name && preg_match( '/^([A-Za-z]{2}|[A-Z]{3})$/', $url );
		if ( $base && ! $is_country && ! preg_match( '/^($|none$|[\/{[]|[^\/?#]*:)/i', $url ) ) {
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

/** Builds the planet's HTML. $attributes and each of $layers map attribute names to unescaped text. */
function flat_planet_tag( $attributes, $layers ) {
	$attributes = flat_planet_resolve_urls( $attributes ) + flat_planet_planet_words();
	// Always set assets: caching plugins move and merge the script, which would then look for its files in the wrong
	// folder.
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
