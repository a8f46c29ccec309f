// Types for the parts of WordPress's packages that the editor uses. The official types would install all of Gutenberg.

/** Site settings, which block.php prints in an inline script. */
declare const flatPlanetSite: {
  readonly script: string;
  readonly assets: string;
  /** The site's translations of the element's text, by attribute. */
  readonly planetWords: Readonly<Record<string, string>>;
  readonly layerWords: Readonly<Record<string, string>>;
};
/** Each attribute's group and description. The build fills this in from the manifest. */
declare const REFERENCE: Readonly<Record<string, { readonly group: string; readonly description: string }>>;

declare module '@wordpress/blocks' {
  export function registerBlockType(name: string, settings: object): void;
  export function createBlock(name: string, attributes: object): object;
}

declare module '@wordpress/block-editor' {
  import type { FC, HTMLAttributes, PropsWithChildren, ReactNode, Ref } from 'react';

  export interface Attachment {
    url: string;
    sizes?: { large?: { url: string } };
  }
  export interface ColorSetting {
    label: string;
    value: string | undefined;
    onChange(color: string | undefined): void;
  }
  type BlockProps = HTMLAttributes<HTMLDivElement> & { ref?: Ref<HTMLDivElement> };

  export function useBlockProps(props: BlockProps): BlockProps;
  export const BlockControls: FC<PropsWithChildren<{ group: 'other' }>>;
  export const InspectorControls: FC<PropsWithChildren>;
  export const MediaUploadCheck: FC<PropsWithChildren<{ fallback: ReactNode }>>;
  export const MediaUpload: FC<{
    title: string;
    allowedTypes: readonly string[];
    onSelect(file: Attachment): void;
    render(modal: { open(): void }): ReactNode;
  }>;
  export const PanelColorSettings: FC<{ title: string; enableAlpha: boolean; colorSettings: ColorSetting[] }>;
}

declare module '@wordpress/components' {
  import type { ButtonHTMLAttributes, FC, PropsWithChildren, ReactNode } from 'react';

  interface Control<Value, Change = Value> {
    label: string;
    help?: ReactNode;
    value: Value;
    onChange(value: Change): void;
  }
  interface Options {
    options: readonly { value: string; label: string }[];
  }
  type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & {
    variant?: 'secondary' | 'tertiary';
    icon?: string;
    label?: string;
  };

  export const Button: FC<ButtonProps>;
  export const ToolbarButton: FC<ButtonProps>;
  export const Dropdown: FC<{
    contentClassName: string;
    popoverProps: { placement: string; offset?: number; shift: boolean };
    renderToggle(dropdown: { isOpen: boolean; onToggle(): void }): ReactNode;
    renderContent(dropdown: { onClose(): void }): ReactNode;
  }>;
  export const PanelBody: FC<PropsWithChildren<{ title: string; initialOpen: boolean }>>;
  export const ComboboxControl: FC<Control<string | null> & Options>;
  export const SelectControl: FC<Control<string> & Options>;
  export const TextControl: FC<Control<string> & { placeholder?: string; 'aria-invalid'?: boolean }>;
  export const ToggleControl: FC<Omit<Control<boolean>, 'value'> & { checked: boolean }>;
  export const RangeControl: FC<Control<number, number | undefined> & { min: number; max: number; step: number }>;
}

declare module '@wordpress/data' {
  export function dispatch(store: 'core/notices'): {
    createInfoNotice(
      text: string,
      options: { id: string; type: 'snackbar'; actions: { label: string; onClick(): void }[] },
    ): void;
  };
}

declare module '@wordpress/html-entities' {
  export function decodeEntities(html: string): string;
}

declare module '@wordpress/shortcode' {
  export interface ShortcodeAttributes {
    named: Record<string, string>;
    numeric: string[];
  }
  export function next(
    tag: string,
    text: string,
  ): { content: string; shortcode: { attrs: ShortcodeAttributes } } | undefined;
}
