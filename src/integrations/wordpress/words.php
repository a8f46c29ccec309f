<?php
/**
 * Translates the element's visible and accessible text into the site's language. The element itself has only English.
 */

defined( 'ABSPATH' ) || exit;

/**
 * $words maps each attribute to its English and translated text. Returns only the attributes that have a translation.
 */
function flat_planet_translated( $words ) {
	$translated = array_filter( $words, fn( $pair ) => $pair[0] !== $pair[1] );
	return array_map( fn( $pair ) => $pair[1], $translated );
}

function flat_planet_planet_words() {
	return flat_planet_translated(
		array(
			'pause-label'      => array( 'Pause', __( 'Pause', 'flat-planet' ) ),
			'zoom-in-label'    => array( 'Zoom in', __( 'Zoom in', 'flat-planet' ) ),
			'zoom-out-label'   => array( 'Zoom out', __( 'Zoom out', 'flat-planet' ) ),
			'projection-label' => array( 'Flat map', __( 'Flat map', 'flat-planet' ) ),
			'features-label'   => array( 'Places', __( 'Places', 'flat-planet' ) ),
			'loading-label'    => array( 'Loading…', __( 'Loading…', 'flat-planet' ) ),
		)
	);
}

function flat_planet_layer_words() {
	return flat_planet_translated(
		array(
			'missing-label' => array( 'No data', __( 'No data', 'flat-planet' ) ),
			'other-label'   => array( 'Other', __( 'Other', 'flat-planet' ) ),
			'low-label'     => array( 'Low', __( 'Low', 'flat-planet' ) ),
			'high-label'    => array( 'High', __( 'High', 'flat-planet' ) ),
			'time-label'    => array( 'Time', __( 'Time', 'flat-planet' ) ),
			'play-label'    => array( 'Play', __( 'Play', 'flat-planet' ) ),
		)
	);
}
