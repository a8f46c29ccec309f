<?php
/** Writes the tag, for the block and the shortcode alike. */

defined( 'ABSPATH' ) || exit;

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

/** $attributes has the element's names, those of one layer after layer-, and plain text for each. */
function flat_planet_tag( $attributes ) {
	$attributes = flat_planet_resolve_urls( $attributes );
	// Caching plugins move and merge the script, which would then look for its files in the wrong folder.
	if ( '' === flat_planet_unquote( $attributes['assets'] ?? '' ) ) {
		$attributes['assets'] = flat_planet_url( 'assets/' );
	}

	$own   = '';
	$layer = '';
	foreach ( $attributes as $name => $value ) {
		if ( 0 === strpos( $name, 'layer-' ) ) {
			$layer .= sprintf( ' %s="%s"', substr( $name, strlen( 'layer-' ) ), flat_planet_escape( $value ) );
		} else {
			$own .= sprintf( ' %s="%s"', $name, flat_planet_escape( $value ) );
		}
	}
	$children = flat_planet_poster( $attributes ) . ( $layer ? "<flat-planet-layer$layer></flat-planet-layer>" : '' );

	return flat_planet_load_files() . "<flat-planet$own" . flat_planet_width( $attributes ) . ">$children</flat-planet>";
}
