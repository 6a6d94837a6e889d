<?php
/** Turns an author's settings into an element. The element itself checks them, and says what is wrong. */

namespace Crossways;

defined( 'ABSPATH' ) || exit;

/** The settings that become attributes, by element. An author can set no others. */
const ATTRIBUTES = array(
	'game'    => 'id lang theme names colors game view seats options seed start hints takebacks pace sound',
	'puzzle'  => 'id lang theme names colors game daily date level puzzle solution hints pace sound',
	'diagram' => 'id lang theme names colors start marks caption',
);

/** Keeps the widget's room. Where there is no picture, words hold it, in a box of the widget's shape. */
const STYLE = '%RESERVED_ROOM%'
	. '.wp-block-crossways-game crossways-diagram{display:block;max-width:480px;margin-inline:auto}'
	. '@media (scripting:enabled){.wp-block-crossways-game [slot=poster]{background:#8882;border-radius:10px}'
	. '.wp-block-crossways-game img[src*="/posters/"]{background:#f1ebdf}'
	. '.wp-block-crossways-game div[slot=poster]{display:grid;place-items:center;height:100%;text-align:center}'
	. '.wp-block-crossways-game crossways-diagram div[slot=poster]{height:auto;aspect-ratio:16/13}}';

/** The longest record that the element reads. */
const MAX_BYTES = 2 ** 20;

/** WordPress stores what authors type with `&` and `<` as entities. */
function as_typed( $stored ): string {
	return trim( html_entity_decode( (string) $stored, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) );
}

/** Brackets too, since WordPress looks for shortcodes in what a block writes. */
function escape( string $text ): string {
	return strtr( htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' ), array( '[' => '&#91;', ']' => '&#93;' ) );
}

/** The record in a link from Share, if the text is one. A damaged link comes back as it is, for the element to refuse. */
function record_in_link( string $text ): ?string {
	if ( ! preg_match( '/^[^{]*[#?&]crossways=([\w-]+)/', $text, $found ) ) {
		return null;
	}
	return @gzuncompress( base64_decode( strtr( $found[1], '-_', '+/' ) ), MAX_BYTES ) ?: $text;
}

/** Nothing in it can end the script, or be taken for a shortcode. */
function record_child( string $record ): string {
	$safe = preg_replace( array( '/</', '/\[(?=[\w-]*[a-z_])(?!true|false|null)/i' ), array( '\\\\u003c', '\\\\u005b' ), $record );
	return '<script type="application/json">' . $safe . '</script>';
}

function title_of( string $view, string $game ): string {
	$titles = array(
		'puzzle'  => __( 'Solve the puzzle', 'crossways' ),
		'diagram' => __( 'See the position', 'crossways' ),
		'article' => __( 'Read the annotated game', 'crossways' ),
		'replay'  => __( 'Step through the game', 'crossways' ),
		'study'   => __( 'Open the study board', 'crossways' ),
		'learn'   => __( 'Learn the game', 'crossways' ),
	);
	$title  = $titles[ $view ] ?? __( 'Play the game', 'crossways' );
	/* translators: 1: a game's name, 2: what the reader can do, such as "Play the game". */
	return $game ? sprintf( __( '%1$s: %2$s', 'crossways' ), ucfirst( $game ), $title ) : $title;
}

/** The picture of a new game that the plug-in holds, if that is a game. */
function poster_of( string $game ): string {
	$path = 'posters/' . sanitize_key( $game ) . '.svg';
	return is_file( __DIR__ . "/$path" ) ? plugins_url( $path, __FILE__ ) : '';
}

/** A feed reader runs no scripts, so it gets the caption and the way to the post. `$picture` is an image's attributes. */
function feed_entry( string $title, string $caption, string $picture ): string {
	$link = '<a href="' . esc_url( get_permalink() ) . '">' . escape( $title ) . '</a>';
	return '<p>' . ( $picture ? "<img $picture><br>" : '' ) . ( '' === $caption ? '' : escape( $caption ) . '<br>' ) . $link . '</p>';
}

/** `$wrapper` is the attributes of the figure around the element, as HTML. */
function render( array $stored, string $wrapper = 'class="wp-block-crossways-game"' ): string {
	$settings = array_filter( array_map( __NAMESPACE__ . '\as_typed', array_filter( $stored, 'is_scalar' ) ), 'strlen' );
	$view     = strtolower( $settings['view'] ?? 'play' );
	$element  = isset( ATTRIBUTES[ $view ] ) ? $view : 'game';
	$caption  = $settings['caption'] ?? '';

	$source = $settings['record'] ?? $settings['src'] ?? '';
	$record = record_in_link( $source ) ?? ( preg_match( '#^(https?:/)?/#i', $source ) ? '' : $source );
	$src    = '' === $record ? esc_url_raw( $source, array( 'http', 'https' ) ) : '';
	if ( '' !== $source ) {
		// A record brings its own game.
		unset( $settings['game'] );
	}

	$title   = title_of( $view, $settings['game'] ?? '' );
	$poster  = esc_url_raw( $settings['poster'] ?? ( 'game' === $element ? poster_of( $settings['game'] ?? '' ) : '' ), array( 'http', 'https' ) );
	$picture = $poster ? 'src="' . escape( $poster ) . '" alt="' . escape( $caption ?: $title ) . '" style="max-width:100%;height:auto"' : '';
	if ( is_feed() ) {
		return feed_entry( $title, $caption, $picture );
	}

	$attributes = array_intersect_key( $settings, array_flip( explode( ' ', ATTRIBUTES[ $element ] ) ) );
	// Any other value would name a key of the site's storage.
	$attributes += array_filter( array( 'src' => $src, 'persist' => 'off' === ( $settings['persist'] ?? '' ) ? 'off' : '' ) );
	if ( preg_match( '/^(off|false|no|0)$/i', $attributes['daily'] ?? '' ) ) {
		unset( $attributes['daily'] );
	}
	$written = '';
	foreach ( $attributes as $name => $value ) {
		$written .= " $name=\"" . escape( $value ) . '"';
	}

	wp_enqueue_script( 'crossways' );
	$needs_script = '<noscript><p>' . esc_html__( 'This board needs JavaScript.', 'crossways' ) . '</p></noscript>';
	$words        = escape( 'diagram' === $element && '' !== $caption ? $caption : $title );
	$stand_in     = $picture ? "<img slot=\"poster\" $picture>" : "<div slot=\"poster\"><p>$words</p></div>";
	// The style is here, and not enqueued, because a classic theme would print it after the page has been drawn.
	return "<figure $wrapper><style>" . STYLE . '</style>'
		. "<crossways-$element$written>$stand_in$needs_script"
		. ( '' === $record ? '' : record_child( $record ) ) . "</crossways-$element>"
		. ( '' === $caption || 'diagram' === $element ? '' : '<figcaption class="wp-element-caption">' . escape( $caption ) . '</figcaption>' )
		. '</figure>';
}
