// npm runs this before it packs, and on an install from git, where it may not have installed the build's tools.
import { buildIfNeeded, installIfNeeded } from './checkout.mjs';

installIfNeeded();
buildIfNeeded();
