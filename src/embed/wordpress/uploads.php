<?php
/** Lets GeoJSON and TopoJSON into the media library. WordPress takes CSV and images by itself. */

defined( 'ABSPATH' ) || exit;

const FLAT_PLANET_GEOJSON = 'application/geo+json';

function flat_planet_allow_geojson( $types ) {
	return $types + array(
		'geojson'  => FLAT_PLANET_GEOJSON,
		'topojson' => FLAT_PLANET_GEOJSON,
	);
}

/** What opens with a brace is no page to a browser. Parsing it all could take more memory than PHP has. */
function flat_planet_is_geojson( $path ) {
	$text = is_file( $path ) ? file_get_contents( $path ) : '';
	return preg_match( '/^(\xEF\xBB\xBF)?\s*\{/', $text )
		&& preg_match( '/"type"\s*:\s*"((Feature|Geometry)Collection|Feature|Topology|(Multi)?(Point|LineString|Polygon))"/', $text );
}

/** PHP takes GeoJSON for JSON or plain text, and WordPress refuses a file whose type is not that of its name. */
function flat_planet_check_geojson( $checked, $path, $name, $types ) {
	$named = wp_check_filetype( $name, $types );
	return FLAT_PLANET_GEOJSON === $named['type'] && flat_planet_is_geojson( $path ) ? $named + $checked : $checked;
}

/** WordPress would only say that the type is not allowed. */
function flat_planet_explain_refusal( $file ) {
	$is_named_so = FLAT_PLANET_GEOJSON === wp_check_filetype( $file['name'] )['type'];
	if ( $is_named_so && empty( $file['error'] ) && ! flat_planet_is_geojson( $file['tmp_name'] ) ) {
		$file['error'] = __( 'This file is not GeoJSON. Export it as a FeatureCollection, in UTF-8.', 'flat-planet' );
	}
	return $file;
}

// Early, so that a network's list of file types has the last word.
add_filter( 'upload_mimes', 'flat_planet_allow_geojson', 5 );
add_filter( 'wp_check_filetype_and_ext', 'flat_planet_check_geojson', 10, 4 );
add_filter( 'wp_handle_upload_prefilter', 'flat_planet_explain_refusal' );
add_filter( 'wp_handle_sideload_prefilter', 'flat_planet_explain_refusal' );
