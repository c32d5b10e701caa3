packages:
  npm:
    popular: >-
      @angular/cli @angular/common @angular/core @anthropic-ai/claude-code @anthropic-ai/sdk @apollo/client
      @aws-sdk/client-s3 @azure/identity @babel/core @babel/parser @babel/preset-env @babel/runtime @emotion/react
      @google/gemini-cli @google/genai @langchain/core @langchain/langgraph @langchain/openai
      @modelcontextprotocol/inspector @modelcontextprotocol/sdk @modelcontextprotocol/server
      @modelcontextprotocol/server-filesystem @modelcontextprotocol/server-github @modelcontextprotocol/server-memory
      @mui/material @nestjs/core @octokit/rest @openai/codex @playwright/mcp @playwright/test @prisma/client
      @reduxjs/toolkit @sentry/node @slack/web-api @solana/web3.js @supabase/supabase-js @tanstack/react-query
      @testing-library/react @types/node @types/react @typescript-eslint/parser @vitejs/plugin-react
      acorn adm-zip angular archiver async autoprefixer aws-cdk aws-sdk axios babel-cli babel-core babel-loader bcrypt
      bcryptjs better-sqlite3 bignumber.js bluebird body-parser bootstrap browserify browserslist chalk chart.js cheerio
      chokidar classnames coffeescript colors commander compression concurrently cookie-parser core-js create-next-app
      create-react-app cross-env cross-fetch cross-spawn crypto-js css-loader csv-parse cypress date-fns dayjs debug
      discord.js dompurify dotenv drizzle-orm electron esbuild eslint eslint-config-prettier eslint-plugin-import
      eslint-plugin-react ethers eventemitter3 exceljs execa express express-session fast-glob fastify firebase
      firebase-admin firebase-tools fluent-ffmpeg form-data framer-motion fs-extra gatsby googleapis graphql
      gray-matter handlebars hardhat helmet highlight.js http-proxy http-proxy-middleware http-server husky immutable
      inquirer ioredis jquery js-cookie js-yaml jsdom jsonwebtoken jszip langchain lighthouse lint-staged lodash
      lodash-es lucide-react markdown-it marked mcp-remote mermaid minimatch minimist mkdirp mocha moment
      moment-timezone mongodb mongoose morgan multer mysql mysql2 nanoid netlify-cli next-auth node-fetch node-forge
      node-gyp node-sass nodemailer nodemon openai papaparse passport pdf-lib pdf-parse pdfjs-dist playwright
      playwright-core postcss pptxgenjs prettier prisma prop-types puppeteer puppeteer-core qrcode query-string
      react react-dom react-hook-form react-icons react-native react-redux react-router react-router-dom react-scripts
      redis redux remotion request rimraf rollup selenium-webdriver semver sequelize serverless shadcn sharp shelljs
      socket.io socket.io-client sqlite3 storybook stripe styled-components superagent supertest svelte
      tailwind-merge tailwindcss telegraf terser three ts-jest ts-node tslib twilio typeorm typescript uglify-js
      underscore undici validator vercel vitest vue-router webpack webpack-cli webpack-dev-server winston wrangler
      xml2js yargs zustand
    neighbours: >-
      acron archive asyncc bcrypto body-parse chartjs chat.js class-names classname coffee-script color colord colorz
      colours cookie-parse cookieparser create-nuxt-app cryptojs csv-parser data-fns date-fn dot-env elint enquirer
      eslit esplint ether expresso formdata fs.extra googleapi graphiql highlightjs http-serve inquire js-cookies
      json-web-token miment minimost mkdir mkdir-p mongod multee muter nano-id nodeman openapi pdf-parser preact prima
      prism prismy prop-type proptypes querystring react-do react-icon react-ions react-route react-script semiver
      requests strip there tslint ttypescript validators vue-route
    confusions:
      axio: axios
      loadash: lodash
      node-opencv: opencv
      nodemailer-js: nodemailer
      nodemailer.js: nodemailer
      jquery.js: jquery
      typescriptjs: typescript
      dotenv-js: dotenv
      axios-js: axios
      express-js: express
    registries: >-
      registry.npmjs.org registry.npmjs.com registry.yarnpkg.com registry.npmmirror.com npm.pkg.github.com npm.jsr.io
      mirrors.cloud.tencent.com mirrors.tencent.com repo.huaweicloud.com
