import { likeness } from 'flat-planet/likeness';
import { useId } from 'react';

export function Planet({ size = 300, style, children, ...attributes }) {
  const length = isNaN(size) ? size : `${size}px`;
  const svg = likeness({ id: useId(), ...attributes });
  return (
    <flat-planet {...attributes} size={length} style={{ '--flat-planet-size': length, ...style }}>
      <span slot="likeness" dangerouslySetInnerHTML={{ __html: svg }} />
      {children}
    </flat-planet>
  );
}
