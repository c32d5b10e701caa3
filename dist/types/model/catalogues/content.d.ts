export interface SecretPattern {
    /** For people: `GitHub token`. */
    readonly name: string;
    /** Becomes the trait of the fact. */
    readonly kind: 'provider' | 'private-key' | 'password' | 'assigned';
    /** The secret is the first group, which must end the match; or the whole match, if there is no group. */
    readonly regex: string;
}
/** Tells what decoded bytes are from how they start. */
export interface Signature {
    readonly name: string;
    readonly kind: 'executable' | 'module' | 'archive' | 'inert';
    readonly hex: string;
}
export interface ContentCatalogue {
    readonly secrets: readonly SecretPattern[];
    /** Lower-case fragments that mark a secret as a stand-in. */
    readonly placeholders: readonly string[];
    /** For each Latin letter, the letters of other scripts that pass for it. */
    readonly lookAlikes: Readonly<Record<string, string>>;
    /** Those look-alikes that also serve as symbols beside Latin letters, as in `TNFα`. */
    readonly symbols: string;
    readonly signatures: readonly Signature[];
    /** Words by which a scrambled sentence is recognised. */
    readonly commonWords: readonly string[];
    /** Calls and commands that decode or decrypt. */
    readonly decoders: readonly {
        readonly regex: string;
    }[];
}
/** Derives something from the catalogue once, on first use. */
export declare function perCatalogue<T>(derive: (catalogue: ContentCatalogue) => T): (catalogue: ContentCatalogue) => T;
