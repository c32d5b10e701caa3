packages:
  pypi:
    # In the normal form: lower case, with hyphens.
    popular: >-
      accelerate aiofiles aiohttp alembic altair ansible anthropic anyio apscheduler argon2-cffi astropy asyncpg attrs
      awscli azure-core azure-identity azure-storage-blob bcrypt beautifulsoup4 biopython bitsandbytes black bokeh boto3
      botocore cachetools celery certifi chardet charset-normalizer chromadb click cloudscraper colorama coverage
      cryptography cython dataclasses datasets dateparser defusedxml diffusers discord-py django djangorestframework
      dnspython docker docutils elasticsearch fastapi fastmcp feedparser ffmpeg-python filelock flake8 flask flask-cors
      flask-sqlalchemy fsspec geopandas gitpython google-api-python-client google-auth google-cloud-storage
      google-genai google-generativeai gradio graphviz grpcio gunicorn html5lib httpcore httplib2 httpx huggingface-hub
      hypothesis imageio importlib-metadata ipykernel ipython isort itsdangerous jellyfish jinja2 jmespath joblib
      jsonschema jupyter jupyterlab keras keyring kubernetes langchain langchain-anthropic langchain-community
      langchain-core langchain-openai langgraph librosa lightgbm litellm llama-index loguru markdown markitdown
      markupsafe marshmallow matplotlib mlflow moviepy msgpack mysql-connector-python mysqlclient networkx notebook
      numba numpy oauthlib ollama onnxruntime openai openai-whisper opencv-python opencv-python-headless openpyxl orjson
      packaging pandas paramiko pdf2image pdfplumber pexpect pillow pipenv platformdirs playwright plotly poetry polars
      pre-commit prompt-toolkit protobuf psutil psycopg2 psycopg2-binary pyarrow pyautogui pycparser pycryptodome
      pydantic pydantic-settings pygame pygithub pygments pyinstaller pyjwt pylint pymongo pymupdf pymysql pynacl
      pyopenssl pyparsing pypdf pypdf2 pyperclip pyserial pyspark pytesseract pytest pytest-asyncio pytest-cov
      python-dateutil python-docx python-dotenv python-multipart python-pptx python-telegram-bot pytorch-lightning
      pywin32 pyyaml qrcode redis regex reportlab requests requests-oauthlib requests-toolbelt scikit-image
      scikit-learn scipy scrapy seaborn selenium sentence-transformers sentencepiece sentry-sdk setuptools simplejson
      slack-sdk spacy sphinx sqlalchemy starlette statsmodels streamlit stripe sympy tabulate tenacity tensorboard
      tensorflow termcolor tiktoken tokenizers torch torchaudio torchvision tornado transformers tweepy twilio twine
      typer typing-extensions ultralytics urllib3 uvicorn virtualenv watchdog websocket-client websockets werkzeug
      wheel xgboost xlsxwriter xmltodict yfinance youtube-transcript-api yt-dlp
    neighbours: >-
      aifiles aiofile altai altar astrapy astropt asyncgp asyncpq atropy botcore cachetoolz cchardet celer celeri
      charset dango dataparser dataset dateparse datazets decker diffuser diffuzers django-rest-framework djongo doker
      dokker ducker fastai fastapy fastcp fastmp fastrapi flask-cos git-python google-oauth gradia gridio jupytee litelm
      mflow movepy network ojson openapi opencc-python openi opensi openui pacparser panda panddas panndas pedantic
      pidantic pipen pitest plint poetri polar polaris psutils psycopg ptest putil pyacl pyaerial pyaml pydentic pydpf
      pyest pygam pygama pygents pygme pyint pylars pylin pylit pymango pymono pynac pyparser pypfd pyppdf pyrest
      pyserials python-doc pytost scapy scippy scrape scrapi scrappy scripy scrypy srapy strie strip stripy tablate
      termcolors tokenizer tokenizerz tornadio toronado tweepi websocket
    confusions:
      beautifulsup: beautifulsoup4
      colourama: colorama
      dotenv-python: python-dotenv
      nmap-python: python-nmap
      python3-dateutil: python-dateutil
      python-requests: requests
      python3-requests: requests
      requests3: requests
      urlib: urllib3
      urllib: urllib3
    registries: >-
      pypi.org pypi.python.org files.pythonhosted.org download.pytorch.org data.pyg.org pypi.nvidia.com
      pypi.ngc.nvidia.com pypi.anaconda.org www.piwheels.org pypi.tuna.tsinghua.edu.cn mirrors.tuna.tsinghua.edu.cn
      mirrors.aliyun.com pypi.mirrors.ustc.edu.cn mirrors.ustc.edu.cn wheels.vllm.ai
