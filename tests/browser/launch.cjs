// Starts Chromium, or Firefox if BROWSER=firefox.
// Set CHROMIUM or FIREFOX if the browser is not on the PATH under its usual name.
const { execSync } = require("node:child_process");
const { chromium, firefox } = require("playwright-core");

const isFirefox = process.env.BROWSER === "firefox";
const find = (command) => execSync(`command -v ${command}`).toString().trim();

const launch = () => isFirefox ?
  firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? find("firefox") }) :
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? find("chromium"),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });

module.exports = { isFirefox, launch };
