<?php
/** Checks that an upload matches its extension, and that a browser which opens it will not run it as a web page. */

defined( 'ABSPATH' ) || exit;

/**
 * A quick check for GeoJSON, since parsing could exhaust PHP's memory. Browsers never treat text that starts with a
 * brace as HTML.
 */
function flat_planet_is_geojson( $text ) {
	return preg_match( '/^(\xEF\xBB\xBF)?\s*\{/', $text )
		&& preg_match( '/"type"\s*:\s*"((Feature|Geometry)Collection|Feature|Topology|(Multi)?(Point|LineString|Polygon))"/', $text );
}

/**
 * True if a browser will parse these bytes as PHP does. Browsers may sniff a file that starts with a comment as HTML,
 * and in a rare encoding such as UTF-7 the two would disagree about where the tags are.
 */
function flat_planet_opens_as_plain_xml( $text ) {
	if ( ! preg_match( '/^(?:\xEF\xBB\xBF)?\s*<(\?xml\s[^>]*|(?:\w+:)?(?:kml|gpx))[\s>]/', $text, $opening ) ) {
		return false;
	}
	return false === strpos( $opening[1], 'encoding' )
		|| preg_match( '/encoding\s*=\s*["\'](utf-8|us-ascii|iso-8859-\d+|windows-125\d)["\']/i', $opening[1] );
}

/**
 * True for an XML node that could run code: XHTML, SVG or MathML, or a DOCTYPE or style sheet that could introduce
 * them.
 */
function flat_planet_is_active_node( $reader ) {
	return in_array( $reader->nodeType, array( XMLReader::DOC_TYPE, XMLReader::PI ), true )
		|| ( XMLReader::ELEMENT === $reader->nodeType && preg_match( '~www\.w3\.org/(?!2005/Atom)|mozilla\.org~', $reader->namespaceURI ) );
}

/**
 * True for well-formed XML that has this root element and holds only data. HTML inside a description is just text, and
 * is allowed.
 */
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

/** The reason to reject a file with this extension and content, or '' to accept it. */
function flat_planet_refusal( $extension, $text ) {
	// Browsers never show a file that begins as a zip archive, so the KML inside it cannot run as a page.
	if ( 'kmz' === $extension ) {
		return 0 === strncmp( $text, "PK\x03\x04", 4 ) ? '' : __( 'This file is not a KMZ, which is a zip archive. Export it again, or as KML.', 'flat-planet' );
	}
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
