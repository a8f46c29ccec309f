<?php
/**
 * Allows GeoJSON, TopoJSON, KML, KMZ and GPX uploads, and stops map images from being scaled down. WordPress already
 * allows CSV, Excel workbooks and zip archives.
 */

defined( 'ABSPATH' ) || exit;

const FLAT_PLANET_TYPES = array(
	'geojson'  => 'application/geo+json',
	'topojson' => 'application/geo+json',
	'kml'      => 'application/vnd.google-earth.kml+xml',
	'kmz'      => 'application/vnd.google-earth.kmz',
	'gpx'      => 'application/gpx+xml',
);
/** The widest map that the element draws, in pixels. */
const FLAT_PLANET_WIDEST_MAP = 8192;

function flat_planet_allow_types( $types ) {
	return $types + FLAT_PLANET_TYPES;
}

/** A file name's lower-case extension, if it is one of the plugin's types and this site allows it. Otherwise ''. */
function flat_planet_own_extension( $name, $types = null ) {
	$named     = wp_check_filetype( $name, $types );
	$extension = strtolower( (string) $named['ext'] );
	return ( FLAT_PLANET_TYPES[ $extension ] ?? null ) === $named['type'] ? $extension : '';
}

function flat_planet_refusal_of_file( $extension, $path ) {
	return flat_planet_refusal( $extension, is_file( $path ) ? file_get_contents( $path ) : '' );
}

/**
 * Replaces WordPress's check, which relies on PHP's type detection: that rejects valid GeoJSON, and accepts KML with
 * scripts.
 */
function flat_planet_check_type( $checked, $path, $name, $types ) {
	$extension = flat_planet_own_extension( $name, $types );
	if ( ! $extension ) {
		return $checked;
	}
	$refused = array(
		'ext'  => false,
		'type' => false,
	);
	return ( flat_planet_refusal_of_file( $extension, $path ) ? $refused : wp_check_filetype( $name, $types ) ) + $checked;
}

/** Reports why an upload was rejected. WordPress would only say that the type is not allowed. */
function flat_planet_explain_refusal( $file ) {
	$extension = flat_planet_own_extension( $file['name'] );
	$refusal   = $extension && empty( $file['error'] ) ? flat_planet_refusal_of_file( $extension, $file['tmp_name'] ) : '';
	return $refusal ? array( 'error' => $refusal ) + $file : $file;
}

/**
 * Checks XML-RPC uploads, where WordPress checks only the name. Importers pass no bytes here, and write the file later.
 */
function flat_planet_check_bits( $upload ) {
	$extension = is_array( $upload ) && $upload['bits'] ? flat_planet_own_extension( $upload['name'] ) : '';
	$refusal   = $extension ? flat_planet_refusal( $extension, $upload['bits'] ) : '';
	return $refusal ? $refusal : $upload;
}

/**
 * Raises WordPress's 2,560 px limit for images that are twice as wide as they are high, since those are planet maps.
 */
function flat_planet_keep_maps_whole( $threshold, $size ) {
	$is_map = ! empty( $size[1] ) && abs( $size[0] / $size[1] - 2 ) < 0.01;
	return $threshold && $is_map ? max( $threshold, FLAT_PLANET_WIDEST_MAP ) : $threshold;
}

// Run early, so that a multisite network's list of allowed types can override this one.
add_filter( 'upload_mimes', 'flat_planet_allow_types', 5 );
add_filter( 'wp_check_filetype_and_ext', 'flat_planet_check_type', 10, 4 );
add_filter( 'wp_handle_upload_prefilter', 'flat_planet_explain_refusal' );
add_filter( 'wp_handle_sideload_prefilter', 'flat_planet_explain_refusal' );
add_filter( 'wp_upload_bits', 'flat_planet_check_bits' );
add_filter( 'big_image_size_threshold', 'flat_planet_keep_maps_whole', 10, 2 );
