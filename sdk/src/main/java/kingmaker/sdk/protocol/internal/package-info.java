/**
 * What the protocol and the bot loop share. It is no part of the SDK's interface, and may change.
 */
package kingmaker.sdk.protocol.internal;
