//! Names the build for a browser, and gives the program its icon and version in Windows Explorer.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    println!("cargo::rustc-check-cfg=cfg(browser)");
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-cfg=browser");
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resources = winresource::WindowsResource::new();
        resources.set_icon("assets/icon.ico").set("ProductName", "Linstock").set("FileDescription", "Linstock");
        // The resource compiler may be missing, and the program works without it.
        if let Err(error) = resources.compile() {
            println!("cargo::warning=The program will have no icon in Explorer: {error}");
        }
    }
}
