<?php
/** Checks that an upload is what its name says, and that a browser which opens it will not run it as a page. */

defined( 'ABSPATH' ) || exit;

/** What opens with a brace is no page to a browser. Parsing it all could take more memory than PHP has. */
function flat_planet_is_geojson( $text ) {
	return preg_match( '/^(\xEF\xBB\xBF)?\s*\{/', $text )
		&& preg_match( '/"type"\s*:\s*"((Feature|Geometry)Collection|Feature|Topology|(Multi)?(Point|LineString|Polygon))"/', $text );
}

/**
 * True if a browser will read these bytes as PHP does. It guesses that a file which opens with a comment is HTML, and
 * in a rare encoding such as UTF-7 the two would not agree on where the tags are.
 */
function flat_planet_opens_as_plain_xml( $text ) {
	if ( ! preg_match( '/^(?:\xEF\xBB\xBF)?\s*<(\?xml\s[^>]*|(?:\w+:)?(?:kml|gpx))[\s>]/', $text, $opening ) ) {
		return false;
	}
	return false === strpos( $opening[1], 'encoding' )
		|| preg_match( '/encoding\s*=\s*["\'](utf-8|us-ascii|iso-8859-\d+|windows-125\d)["\']/i', $opening[1] );
}

/** A browser runs XHTML, SVG and MathML inside any XML. A DOCTYPE or a style sheet could bring those in. */
function flat_planet_is_active_node( $reader ) {
	return in_array( $reader->nodeType, array( XMLReader::DOC_TYPE, XMLReader::PI ), true )
		|| ( XMLReader::ELEMENT === $reader->nodeType && preg_match( '~www\.w3\.org/(?!2005/Atom)|mozilla\.org~', $reader->namespaceURI ) );
}

/** True for well-formed XML whose root has this name, and that holds only data. HTML in a description is text, and may stay. */
function flat_planet_is_inert_xml( $text, $root ) {
	if ( ! flat_planet_opens_as_plain_xml( $text ) ) {
		return false;
	}
	$was_quiet = libxml_use_internal_errors( true );
	libxml_clear_errors();
	$reader = new XMLReader();
	$reader->XML( $text, null, LIBXML_NONET );
	$is_inert = true;
	while ( $is_inert && $reader->read() ) {
		$is_root  = XMLReader::ELEMENT === $reader->nodeType && 0 === $reader->depth;
		$is_inert = ! flat_planet_is_active_node( $reader ) && ( ! $is_root || $root === $reader->localName );
	}
	$is_broken = array_filter( libxml_get_errors(), fn( $error ) => LIBXML_ERR_WARNING !== $error->level );
	libxml_clear_errors();
	libxml_use_internal_errors( $was_quiet );
	return $is_inert && ! $is_broken;
}

/** Why a file with this extension and this text is refused, or '' if it is taken. */
function flat_planet_refusal( $extension, $text ) {
	if ( ! in_array( $extension, array( 'kml', 'gpx' ), true ) ) {
		return flat_planet_is_geojson( $text ) ? '' : __( 'This file is not GeoJSON. Export it as a FeatureCollection, in UTF-8.', 'flat-planet' );
	}
	if ( ! class_exists( 'XMLReader' ) ) {
		return __( 'This server cannot check KML or GPX files, because its PHP lacks the XMLReader extension. Export the file as GeoJSON.', 'flat-planet' );
	}
	return flat_planet_is_inert_xml( $text, $extension )
		? ''
		: __( 'This file is not plain KML or GPX. It has to be well-formed UTF-8, with no DOCTYPE, style sheet, XHTML or SVG. Export it again, or as GeoJSON.', 'flat-planet' );
}
